// The page's runtimes in plain Node, with no time limit: for programs that are known to end.
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import memoizeOne from 'memoize-one';
import { loadPyodide } from 'pyodide';
import { vi } from 'vitest';
import { RUNTIME_FILES } from '../../src/integrations/runtimes/files.ts';
import { loadProgram } from '../../src/runtimes/java/execute.ts';
import { createProbe } from '../../src/runtimes/js/values.ts';
import { ALL_LANGUAGES } from '../../src/runtimes/languages.ts';
import { Run } from '../../src/runtimes/sandbox/run.ts';
import { build } from './java.ts';

/** What each worker's script has offered to serve. */
const served = vi.hoisted(() => []);
vi.mock('../../src/runtimes/sandbox/serve.ts', async (importOriginal) => ({
  ...(await importOriginal()),
  serve: (handlers) => served.push(handlers),
}));

const workers = {};
const startWorker = (id, name) =>
  (workers[`${id} ${name}`] ??= import(`../../src/runtimes/${id}/${name}.ts`).then(async () => {
    const handlers = served.pop();
    await handlers.start?.(await RUNTIME_FILES[id]());
    return handlers;
  }));

/** One worker serves every program, so it loads again when another is to run. */
const loadInto = memoizeOne((worker, job) => worker.load(job));
const loadClang = (id) => async (job) => {
  const built = await (await startWorker(id, 'compiler')).compile(job);
  const worker = await startWorker('cpp', 'worker');
  const whole = { ...job, ...built };
  return built.ok && (async (run) => (await loadInto(worker, whole), worker.run(run)));
};

let pythonRun;
const startPython = memoizeOne(async () => {
  const python = await loadPyodide();
  python.setStdout({ write: (bytes) => (pythonRun.write('stdout', bytes), bytes.length) });
  const globals = python.toPy({});
  for (const name of ['tracer', 'harness'])
    python.runPython(readFileSync(`src/runtimes/python/${name}.py`, 'utf8'), { globals });
  return { python, globals };
});

/** By language: makes a function that carries out one run, if the program builds. */
const LOADERS = {
  c: loadClang('c'),
  cpp: loadClang('cpp'),
  async java({ source, plan }) {
    const built = await build(source);
    return built.ok && loadProgram(built.binary, plan);
  },
  async python({ source }) {
    const { python, globals } = await startPython();
    python.runPython('pristine_modules.clear()', { globals });
    globals.get('load')(source);
    return (run) => {
      pythonRun = run;
      const watcher = run.recorder && {
        reach: (site) => run.reach(site),
        see: (json) => run.recorder.see(...JSON.parse(json)),
      };
      run.end(globals.get('run')(run, watcher) === '0' ? 'finished' : 'crash');
    };
  },
  js:
    ({ source, plan }) =>
    (run) => {
      const globals = {
        require: () => ({ readFileSync: () => run.input }),
        console: { log: (...words) => run.write('stdout', `${words.join(' ')}\n`) },
        process: { platform: 'linux' },
        __probe: plan && createProbe(run, plan),
        Map,
        Set,
      };
      try {
        runInNewContext(`(() => {${source}\n})()`, globals);
        run.end('finished');
      } catch (error) {
        run.end('crash', `${error}`);
      }
    },
};

async function load(id, job) {
  const execute = await LOADERS[id](job);
  return execute
    ? (input, _, options) =>
        new Promise((done, fail) => {
          Promise.resolve(
            execute(
              new Run(
                { input, ...options },
                ({ outcome }) => done(outcome),
                () => {},
              ),
            ),
          ).catch(fail);
        })
    : undefined;
}

/** What the checker needs of a program, as the page would supply it. */
export async function prepare(id, source) {
  const { loadProbes } = ALL_LANGUAGES.find((language) => language.id === id);
  const run = await load(id, { source });
  const getWatchedRunner = memoizeOne(async () =>
    loadProbes ? load(id, (await loadProbes()).addProbes(source)) : run,
  );
  return { run, getWatchedRunner, lines: source.split('\n'), clock: () => 0, timeLimit: 10_000 };
}
