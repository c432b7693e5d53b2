import type { loadPyodide, PyodideAPI } from 'pyodide';
import type { Recorder } from '../../checker/follow/recording.ts';
import { fileNamed, textNamed, type Bytes, type Files } from '../sandbox/protocol.ts';
import { findExhausted, type Run, type Stream } from '../sandbox/run.ts';
import { answerFetchesFrom, importFile, serve } from '../sandbox/serve.ts';
import harness from './harness.py?raw';
import tracer from './tracer.py?raw';

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;

/** Never contacted: `answerFetchesFrom` goes by the file's name alone. */
const FOLDER = 'https://pyodide.invalid/';
/** Imported before the snapshot, so that no later start pays for them. */
const WARM_UP =
  'import ast, bisect, collections, copy, heapq, inspect, itertools, json, math, traceback, typing';
/** A phone kills the whole tab long before WebAssembly's own limit. In pages of 64 kB. */
const MOST_PAGES = 8192;

interface Watcher {
  reach(site: string): boolean;
  see(json: string): void;
}

const watcherFor = (run: Run): Watcher | undefined =>
  run.recorder && {
    reach: (site) => run.reach(site),
    see: (json) => run.recorder?.see(...(JSON.parse(json) as Parameters<Recorder['see']>)),
  };

let runInPython: (run: Run, watcher?: Watcher) => string;
let loadInPython: (source: string) => string | undefined;
let current: Run | undefined;

async function start(files: Files, options: Options): Promise<PyodideAPI> {
  answerFetchesFrom(files);
  const [loader, engine] = await Promise.all([
    importFile<{ loadPyodide: typeof loadPyodide }>(files, 'pyodide.mjs'),
    importFile<{ default: Options['createPyodideModule'] }>(files, 'pyodide.asm.mjs'),
  ]);
  return loader.loadPyodide({
    indexURL: FOLDER,
    packageBaseUrl: FOLDER,
    createPyodideModule: engine.default,
    lockFileContents: textNamed(files, 'pyodide-lock.json'),
    ...options,
  });
}

function capMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength / 2 ** 16 + pages > MOST_PAGES)
      throw new RangeError('out of memory');
    return grow.call(this, pages);
  };
}

const writerTo = (stream: Stream): { write(bytes: Uint8Array): number } => ({
  write(bytes) {
    current?.write(stream, bytes);
    return bytes.length;
  },
});

serve({
  async makeSnapshot(files) {
    const python = await start(files, { _makeSnapshot: true });
    python.runPython(WARM_UP);
    return python.makeMemorySnapshot() as Bytes;
  },
  async start(files) {
    capMemory();
    const python = await start(files, {
      _loadSnapshot: fileNamed(files, 'snapshot'),
    });
    python.setStdout(writerTo('stdout'));
    python.setStderr(writerTo('stderr'));
    // Pyodide logs a fatal error as well as throwing it; the run's report is enough.
    console.error = console.warn = () => undefined;
    const globals = python.toPy({});
    python.runPython(tracer, { globals, filename: 'tracer' });
    python.runPython(harness, { globals, filename: 'harness' });
    runInPython = globals.get('run');
    loadInPython = globals.get('load');
    return null;
  },
  load({ source }) {
    const failure = loadInPython(source);
    return failure ? { ok: false, ...JSON.parse(failure) } : { ok: true };
  },
  run(run) {
    current = run;
    try {
      const result = JSON.parse(runInPython(run, watcherFor(run)));
      if (typeof result === 'number') return run.exit(result);
      const [ending, traceback, fault] = result;
      run.isSpent = ending === 'stack' || ending === 'memory';
      if (run.isSpent) run.exhaust(ending, traceback, fault.line);
      else run.end(ending, traceback, ending === 'crash' ? fault : { line: fault.line });
    } catch (error) {
      // The harness catches whatever the program raises, so the interpreter itself has died.
      run.isSpent = true;
      const exhausted = findExhausted(error);
      if (exhausted) run.exhaust(exhausted, String(error));
      else run.end('our-limit', String(error));
    }
  },
});
