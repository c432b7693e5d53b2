import type * as Clang from '@yowasp/clang';
import type { Answer, Bytes, Files } from '../sandbox/protocol.ts';
import { answerFetchesFrom, importFile } from '../sandbox/serve.ts';
import { describeFailure } from './build-errors.ts';
import { widenLong } from './long.ts';
import { findDefinitions, parseCpp } from './syntax.ts';
import { FLAG_FILES, LINK_FLAGS } from './toolchain.ts';

export type Built = Answer<'compile'>;

type Toolchain = typeof Clang & { runClang: Clang.Command };
const MAX_MESSAGE = 20_000;
let clang: Toolchain;

export async function startClang(files: Files): Promise<null> {
  // Clang takes hold of `fetch` as it is imported, so the order matters.
  answerFetchesFrom(files);
  clang = await importFile<Toolchain>(files, 'bundle.js');
  await clang.runClang(undefined, {}, { fetchProgress: () => undefined });
  return null;
}

interface Build {
  source: string;
  command: string[];
  files: Clang.Tree;
  isOurLimit(message: string): boolean;
}

export async function build({ source, command, files, isOurLimit }: Build): Promise<Built> {
  const decoder = new TextDecoder();
  let message = '';
  const note = (bytes: Uint8Array | null): void => {
    if (bytes && message.length < MAX_MESSAGE) message += decoder.decode(bytes, { stream: true });
  };
  try {
    const made = await clang.runClang(
      [...command, ...LINK_FLAGS],
      { ...FLAG_FILES, ...files },
      { stdout: note, stderr: note, decodeASCII: false },
    );
    const binary = made?.['main.wasm'] as Bytes;
    // The linker does not insist on a `main` that it can call, and puts a trap in its place.
    if (!new TextDecoder('latin1').decode(binary).includes('undefined_weak:main'))
      return { ok: true, source, binary };
    const hasOddMain = findDefinitions(parseCpp(source), 'main').length > 0;
    return { ok: false, message: 'error: undefined symbol: main', isOurLimit: hasOddMain };
  } catch (error) {
    if (error instanceof clang.Exit) return describeFailure(message, isOurLimit(message));
    // Clang itself gave out.
    return { ok: false, message: message + String(error), isOurLimit: true };
  }
}

/** Builds with a judge's `long`. Errors are quoted from the source as the reader wrote it. */
export async function buildWide(
  source: string,
  make: (text: string) => Promise<Built>,
): Promise<Built> {
  const wide = widenLong(source);
  const built = await make(wide);
  if (built.ok || wide === source) return built;
  const asWritten = await make(source);
  return asWritten.ok ? { ...built, isOurLimit: true } : asWritten;
}

/**
 * What a command makes, if it succeeds. It comes by standard output because Clang's file system
 * copies a whole file for each 4 kB written, which for 15 MB takes longer than the compiling.
 */
export async function outputOf(command: string[], files: Clang.Tree): Promise<Bytes | undefined> {
  const parts: Bytes[] = [];
  const stdout = (bytes: Uint8Array | null): void => void (bytes && parts.push(bytes.slice()));
  try {
    const options = { stdout, stderr: null, decodeASCII: false };
    await clang.runClang([...command, '-o', '-'], { ...FLAG_FILES, ...files }, options);
  } catch {
    return undefined;
  }
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}
