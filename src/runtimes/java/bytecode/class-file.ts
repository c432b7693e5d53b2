import {
  ConstantType,
  JavaClassFileReader,
  JavaClassFileWriter,
  type AttributeInfo,
  type ClassInfo,
  type CodeAttributeInfo,
  type ConstantPoolInfo,
  type JavaClassFile,
  type MethodInfo,
  type MethodRefInfo,
  type NameAndTypeInfo,
  type Utf8Info,
} from 'java-class-tools';
import type { Bytes } from '../../sandbox/protocol.ts';

/** A class file to be read or changed. A number that stands for a constant is its place in the pool. */
export class ClassFile {
  readonly data: JavaClassFile;
  readonly #added = new Map<string, number>();

  constructor(bytes: Bytes) {
    this.data = new JavaClassFileReader().read(bytes.slice());
  }

  /** With slashes, as `java/lang/String`. */
  get name(): string {
    return this.className(this.data.this_class);
  }

  /** The class that it extends, and its interfaces. */
  get parents(): string[] {
    const { super_class, interfaces } = this.data;
    return [super_class, ...interfaces].filter(Boolean).map((index) => this.className(index));
  }

  className(index: number): string {
    return this.text(this.constant<ClassInfo>(index).name_index);
  }

  constant<Info extends ConstantPoolInfo>(index: number): Info {
    return this.data.constant_pool[index] as Info;
  }

  text(index: number): string {
    return new TextDecoder().decode(Uint8Array.from(this.constant<Utf8Info>(index).bytes));
  }

  /** As `main([Ljava/lang/String;)V`. */
  signatureOf({ name_index, descriptor_index }: MethodInfo | NameAndTypeInfo): string {
    return this.text(name_index) + this.text(descriptor_index);
  }

  signatureAt(methodRef: number): string {
    const { name_and_type_index } = this.constant<MethodRefInfo>(methodRef);
    return this.signatureOf(this.constant<NameAndTypeInfo>(name_and_type_index));
  }

  attribute<Info>(owner: { attributes: AttributeInfo[] }, name: string): Info | undefined {
    return owner.attributes.find((one) => this.text(one.attribute_name_index) === name) as Info;
  }

  codeOf(method: MethodInfo): CodeAttributeInfo | undefined {
    return this.attribute(method, 'Code');
  }

  add(constant: ConstantPoolInfo & Record<string, unknown>): number {
    const key = JSON.stringify(constant);
    const known = this.#added.get(key);
    if (known) return known;
    const { data } = this;
    const index = data.constant_pool_count;
    data.constant_pool[index] = constant;
    const isWide = [ConstantType.LONG, ConstantType.DOUBLE].includes(constant.tag);
    data.constant_pool_count += isWide ? 2 : 1;
    this.#added.set(key, index);
    return index;
  }

  addText(text: string): number {
    const bytes = [...new TextEncoder().encode(text)];
    return this.add({ tag: ConstantType.UTF8, length: bytes.length, bytes });
  }

  addMethodRef(owner: string, signature: string): number {
    const split = signature.indexOf('(');
    return this.add({
      tag: ConstantType.METHODREF,
      class_index: this.add({ tag: ConstantType.CLASS, name_index: this.addText(owner) }),
      name_and_type_index: this.add({
        tag: ConstantType.NAME_AND_TYPE,
        name_index: this.addText(signature.slice(0, split)),
        descriptor_index: this.addText(signature.slice(split)),
      }),
    });
  }

  write(): Bytes {
    const { data } = this;
    data.methods_count = data.methods.length;
    for (const owner of [data, ...data.methods]) owner.attributes_count = owner.attributes.length;
    return new Uint8Array(new JavaClassFileWriter().write(data).buffer);
  }
}
