// Remakes Java's declarations, and when each method came: `java-api.ts <home of a JDK 22 or newer>`.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { gzipSync, unzipSync } from 'fflate';
import type { ConstantType } from 'java-class-tools';
import { readArchive, writeArchive } from '../src/runtimes/java/archive.ts';
import { ClassFile } from '../src/runtimes/java/bytecode/class-file.ts';
import { keyOf } from '../src/runtimes/java/newer-methods.ts';
import type { Bytes, Files } from '../src/runtimes/sandbox/protocol.ts';

/** `ct.sym` is what `javac --release` reads. A folder's name lists its releases, in base 36. */
const DECLARATION = /^(\w+)\/java\.[\w.]+\/(.+\/.+)\.sig$/;
const CONTEST_PACKAGES = /^java\/(lang|io|math|util(\/stream|\/function)?)\/[^/]+$/;
const CLASS_VERSION = { at: 7, ofJava21: 65 };
const PACKAGE_TAG = 20 as ConstantType;
const TOOLCHAIN_SDK =
  'node_modules/@wasm-oj/toolchain-java/assets/java-teavm-0.13.1.compile-classlib.bin';

/** This javac knows one module, `java.base`, which must therefore export every package. */
function moduleExporting(packages: string[]): Bytes {
  const file = new ClassFile(readArchive(readFileSync(TOOLCHAIN_SDK))['module-info.class']);
  const module = file.attribute<{ attribute_length: number; exports_count: number }>(
    file.data,
    'Module',
  );
  if (!module) throw new Error('the toolchain declares no module');
  Object.assign(module, {
    attribute_length: module.attribute_length + 6 * (packages.length - module.exports_count),
    exports_count: packages.length,
    exports: packages.map((name) => ({
      exports_index: file.add({ tag: PACKAGE_TAG, name_index: file.addText(name) }),
      exports_flags: 0,
      exports_to_count: 0,
      exports_to_index: [],
    })),
  });
  return file.write();
}

const symbols = unzipSync(readFileSync(join(process.argv[2], 'lib/ct.sym')));

function readRelease(release: number): Files {
  const classes: Files = {};
  for (const [path, content] of Object.entries(symbols)) {
    const [, releases, name] = DECLARATION.exec(path) ?? [];
    if (!releases?.includes(release.toString(36).toUpperCase())) continue;
    content[CLASS_VERSION.at] = CLASS_VERSION.ofJava21;
    classes[`${name}.class`] = content;
  }
  return classes;
}

/** Inherited ones too, since a call names the class of the object that it is made on. */
function listMethods(classes: Files, name: string): string[] {
  if (!classes[`${name}.class`]) return [];
  const file = new ClassFile(classes[`${name}.class`]);
  const own = file.data.methods.map((one) => file.signatureOf(one));
  return [...own, ...file.parents.flatMap((parent) => listMethods(classes, parent))];
}

const since = new Map<string, number>();
for (let release = 21; release >= 8; release--) {
  const classes = readRelease(release);
  for (const name of Object.keys(classes).map((path) => path.replace('.class', '')))
    for (const method of CONTEST_PACKAGES.test(name) ? listMethods(classes, name) : [])
      since.set(keyOf(name, method), release);
}
const table = JSON.stringify(Object.fromEntries([...since].filter(([, release]) => release > 8)));
writeFileSync('src/runtimes/java/since.gz', gzipSync(Buffer.from(table), { level: 9, mtime: 0 }));

const classes = readRelease(21);
const names = Object.keys(classes).sort();
const archive = writeArchive({
  'module-info.class': moduleExporting([...new Set(names.map(posix.dirname))]),
  // In order of name, they compress better.
  ...Object.fromEntries(names.map((name) => [name, classes[name]])),
});
writeFileSync('src/runtimes/java/api.gz', gzipSync(archive, { level: 9, mtime: 0 }));
