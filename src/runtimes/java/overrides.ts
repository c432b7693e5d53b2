// javac never sees an annotation, so the check that `@Override` asks for is made here.
import type { SyntaxNode } from '@lezer/common';
import type { LineNumberTableAttributeInfo, MethodInfo } from 'java-class-tools';
import type { Parsed } from '../syntax.ts';
import type { ClassFile } from './bytecode/class-file.ts';

type FindClass = (name: string) => ClassFile | undefined;

const withoutResult = (signature: string): string => signature.replace(/\).*/, '');

function listInherited(file: ClassFile, findClass: FindClass): string[] {
  return file.parents.flatMap((name) => {
    const parent = findClass(name);
    const own = parent?.data.methods.map((one) => withoutResult(parent.signatureOf(one))) ?? [];
    return parent ? [...own, ...listInherited(parent, findClass)] : [];
  });
}

function firstLineOf(file: ClassFile, method: MethodInfo): number {
  const code = file.codeOf(method);
  const lines = code && file.attribute<LineNumberTableAttributeInfo>(code, 'LineNumberTable');
  return lines?.line_number_table[0]?.line_number ?? 0;
}

/** The first `@Override` on a method that overrides nothing. */
export function findFalseOverride(
  code: Parsed,
  files: ClassFile[],
  findClass: FindClass,
): SyntaxNode | undefined {
  const { find, textOf, lineOf, source } = code;
  return find('MarkerAnnotation').find((mark) => {
    const method = mark.parent?.parent;
    if (textOf(mark) !== '@Override' || !method) return false;
    const name = textOf(method.getChild('Definition'));
    const lastLine = source.slice(0, method.to).split('\n').length;
    const isNamed = (file: ClassFile, one: MethodInfo): boolean =>
      file.text(one.name_index) === name;
    const owners = files.filter((file) =>
      file.data.methods.some(
        (one) =>
          isNamed(file, one) &&
          firstLineOf(file, one) >= lineOf(method) &&
          firstLineOf(file, one) <= lastLine,
      ),
    );
    // With generics, the method that overrides is a bridge of the same name. A record's accessor needs none.
    const overrides = (file: ClassFile): boolean =>
      file.parents.includes('java/lang/Record') ||
      file.data.methods.some(
        (one) =>
          isNamed(file, one) &&
          listInherited(file, findClass).includes(withoutResult(file.signatureOf(one))),
      );
    return owners.length > 0 && !owners.some(overrides);
  });
}
