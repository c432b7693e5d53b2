import manifest from 'virtual:runtime-manifest';
import type { CodeLanguage } from './definition.ts';
import { download, isDownloaded, totalBytes, type LoadOptions } from './download.ts';
import { LoadError } from './load-error.ts';
import type { Plan } from './probes/plan.ts';
import { startCompiler } from './sandbox/compiler.ts';
import { startLoader, type Compiled } from './sandbox/program.ts';
import { textNamed, type Files } from './sandbox/protocol.ts';
import { NEVER, takeSnapshot } from './sandbox/sandbox.ts';
import { tidy } from './syntax.ts';

/** `signal` cancels the compilation only; a finished program ends with `stop`. */
export type Compile = (source: string, signal: AbortSignal, plan?: Plan) => Promise<Compiled>;

const started = new Map<string, Promise<Compile>>();

export const downloadBytes = ({ id }: CodeLanguage): number => totalBytes(manifest.downloads[id]);

/** The newest things that the sandbox needs. A runtime that needs more fails as it starts. */
const isNewEnough = (): boolean =>
  'any' in AbortSignal && 'DecompressionStream' in globalThis && 'WebAssembly' in globalThis;

async function start({ fileName, takesSnapshot }: CodeLanguage, files: Files): Promise<Compile> {
  const worker = textNamed(files, 'worker');
  if (takesSnapshot) files.snapshot = await takeSnapshot(worker, files);
  const [build, load] = await Promise.all([
    files.compiler && startCompiler(textNamed(files, 'compiler'), files),
    startLoader(worker, files.compiler ? {} : files),
  ]);
  return async (text, signal, plan) => {
    const source = tidy(text);
    const built = build ? await build({ source, plan }, signal) : { ok: true as const, source };
    return built.ok ? load({ ...built, fileName, plan }, signal) : built;
  };
}

/** Downloads and starts a runtime. Only success is remembered, so a failure can be retried. */
export async function loadRuntime(language: CodeLanguage, options: LoadOptions): Promise<Compile> {
  if (!isNewEnough()) throw new LoadError('old-browser', navigator.userAgent);
  const { id } = language;
  const files = started.has(id) ? {} : await download(manifest.downloads[id], options);
  const runtime = started.get(id) ?? start(language, files);
  started.set(id, runtime);
  return runtime.catch((error) => {
    started.delete(id);
    if (error instanceof LoadError) throw error;
    // The engine could not even read the runtime's code.
    throw new LoadError(
      /CompileError|SyntaxError/.test(`${error}`) ? 'old-browser' : 'start',
      error,
    );
  });
}

/** Starts a runtime ahead of need, if that takes no download. Says whether it is on the device. */
export async function warmRuntime(language: CodeLanguage): Promise<boolean> {
  if (!started.has(language.id) && !(await isDownloaded(manifest.downloads[language.id])))
    return false;
  // Any error will come again, and be told, when the reader asks for a run.
  loadRuntime(language, { signal: NEVER, onProgress() {} }).catch(() => undefined);
  return true;
}
