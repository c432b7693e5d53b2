import memoizeOne from 'memoize-one';
import type { Runner } from '../../../src/checker/runner.ts';
import {
  embed,
  moveFault,
  renumber,
  runWithin,
  type Scaffold,
} from '../../../src/checker/scaffold.ts';
import type { Setup } from '../../../src/checker/trial.ts';
import type { Judge } from '../../../src/judges/judge.ts';
import type { CodeLanguage } from '../../../src/runtimes/definition.ts';
import type { LoadOptions } from '../../../src/runtimes/download.ts';
import { loadRuntime } from '../../../src/runtimes/index.ts';
import type { Program } from '../../../src/runtimes/sandbox/program.ts';
import type { BuildFailure } from '../../../src/runtimes/sandbox/protocol.ts';
import { measureSlowness } from '../../../src/runtimes/slowness.ts';
import { tidy } from '../../../src/runtimes/syntax.ts';
import { readSource } from '../../../src/runtimes/uses.ts';

/** For a run on a tiny input, where only an endless loop needs more. */
const TINY_LIMIT = 2000;

export interface Subject {
  language: CodeLanguage;
  source: string;
  judge: Judge;
  /** The code that goes round it, in an exercise. */
  scaffold?: Scaffold;
}

export type Prepared = Omit<Setup, 'problem'> & { ok: true };

function hasEvenBraces(code: string): boolean {
  const bare = code.replace(/\/\/.*|\/\*[^]*?\*\/|(["'`])(?:\\.|.)*?\1/g, '');
  return bare.split('{').length === bare.split('}').length;
}

/** Loads a runtime and compiles a program, which runs until `signal` stops it. */
export async function prepareProgram(
  { language, source, judge, scaffold }: Subject,
  signal: AbortSignal,
  onProgress: LoadOptions['onProgress'] = () => undefined,
): Promise<Prepared | BuildFailure> {
  const compile = await loadRuntime(language, { signal, onProgress });
  const whole = scaffold ? embed(scaffold, source) : tidy(source);
  const compiled = await compile(whole, signal);
  if (!compiled.ok) {
    if (!scaffold) return compiled;
    // With one brace too few, the error shows only somewhere in the given code.
    if (language.commentMark === '//' && !compiled.isOurLimit && !hasEvenBraces(source))
      return { ...compiled, message: '', fault: { cause: 'braces' } };
    const message = renumber(scaffold, source, compiled.message);
    return { ...compiled, message, fault: moveFault(scaffold, source, compiled.fault) };
  }
  // On a slow device the checker's clock runs slow too, so that it does as much and finds the same.
  const slowness = measureSlowness();
  function makeRunner(program: Program): Runner {
    if (signal.aborted) program.stop();
    signal.addEventListener('abort', () => program.stop());
    const run: Runner = (input, limit, options) => program.run(input, limit * slowness, options);
    return scaffold ? runWithin(scaffold, source, run) : run;
  }
  const run = makeRunner(compiled.program);

  /** The verdict always comes from the untouched program. This one only shows its variables. */
  async function buildWatched(): Promise<Runner | undefined> {
    const probed = (await language.loadProbes?.())?.addProbes(whole);
    if (!probed) return run;
    const built = await compile(probed.source, signal, probed.plan);
    return built.ok ? makeRunner(built.program) : undefined;
  }

  return {
    ok: true,
    judge,
    run,
    lines: tidy(source).split('\n'),
    getWatchedRunner: memoizeOne(() => buildWatched().catch(() => undefined)),
    clock: () => performance.now() / slowness,
    timeLimit: language.timeLimit,
    tinyTimeLimit: TINY_LIMIT,
    ...(scaffold
      ? // The given code prints last.
        { isExercise: true, answerAt: -1 }
      : { source: await readSource(language.id, source, compiled.uses) }),
  };
}
