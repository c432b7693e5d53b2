import { fileNamed, textNamed, type Answer, type Bytes, type Files } from '../sandbox/protocol.ts';
import { readArchive } from './archive.ts';
import { ClassFile } from './bytecode/class-file.ts';
import { addChecks } from './checks.ts';
import { aimLauncher, findEntry, LAUNCHER } from './entry.ts';
import { withFullMemory } from './memory.ts';
import { listNewerMethods } from './newer-methods.ts';
import { findFalseOverride } from './overrides.ts';
import { describeLinkErrors, describeSourceErrors, ourLimit } from './build-errors.ts';
import { parseJava, withoutAnnotations } from './syntax.ts';
import { loadToolchain, type Toolchain } from './toolchain.ts';

type Built = Answer<'compile'>;
export type Build = (source: string) => Promise<Built>;

interface Kit {
  toolchain: Toolchain;
  api: Bytes;
  /** The same, by file. */
  declarations: Files;
  since: Record<string, number>;
  library: Bytes;
  launcher: Bytes;
  /** What a probed program calls. */
  probe: Files;
}

const MISNAMED = /should be declared in a file named (.+\.java)/;

function build(kit: Kit, source: string, fileName = 'Main.java'): Built {
  const { toolchain, api, declarations, since, library, launcher, probe } = kit;
  const code = parseJava(source);
  const compiled = toolchain.javac(api, { [fileName]: withoutAnnotations(code) }, probe);
  if (compiled.errors) {
    const wanted = compiled.errors.map(({ message }) => MISNAMED.exec(message)?.[1]).find(Boolean);
    return wanted && fileName === 'Main.java'
      ? build(kit, source, wanted)
      : describeSourceErrors(compiled.errors, source);
  }

  const files = Object.values(compiled.made).map((bytes) => new ClassFile(bytes));
  const mark = findFalseOverride(code, files, (name) => {
    const declared = declarations[`${name}.class`];
    return declared ? new ClassFile(declared) : files.find((file) => file.name === name);
  });
  if (mark) {
    const message = 'method does not override or implement a method from a supertype';
    const place = { fileName, lineNumber: code.lineOf(mark), position: mark.from };
    return describeSourceErrors([{ severity: 'error', message, ...place }], source);
  }
  const uses = listNewerMethods(code, files, since);
  const entry = findEntry(files, fileName);
  if (!entry) {
    const message = 'error: no class has the method public static void main(String[] args)';
    // Java 25 starts other kinds of `main`.
    const isOurLimit = code.find('Definition').map(code.textOf).includes('main');
    return { ok: false, message, isOurLimit };
  }
  const classes: Files = { [`${LAUNCHER}.class`]: aimLauncher(launcher, entry) };
  for (const file of files) {
    addChecks(file);
    classes[`${file.name}.class`] = file.write();
  }
  const linked = toolchain.teavm(library, classes, LAUNCHER.replaceAll('/', '.'));
  return linked.errors
    ? describeLinkErrors(linked.errors, fileName)
    : { ok: true, source, uses, binary: withFullMemory(linked.made) };
}

/** Makes the downloads into a compiler from Java source to a WASI module. */
export async function startBuilding(files: Files): Promise<Build> {
  const library = fileNamed(files, 'library');
  const classes = readArchive(library);
  const kit = {
    toolchain: await loadToolchain(files),
    api: fileNamed(files, 'api'),
    declarations: readArchive(fileNamed(files, 'api')),
    since: JSON.parse(textNamed(files, 'since')),
    library,
    launcher: classes[`${LAUNCHER}.class`],
    probe: Object.fromEntries(
      Object.entries(classes).filter(([path]) => path.includes('school/Probe')),
    ),
  };
  return async (source) => {
    try {
      return build(kit, source);
    } catch (error) {
      // It may have stopped halfway through changing its own state.
      kit.toolchain = await loadToolchain(files);
      return ourLimit(`the compiler failed: ${error}`);
    }
  };
}
