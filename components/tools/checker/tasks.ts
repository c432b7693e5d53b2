// What the page can ask of a compiled program.
import { check, checkOn, type Options } from '../../../src/checker/check.ts';
import { readStored, writeStored } from '../../../src/client/storage.ts';
import { say } from '../../../src/i18n/message.ts';
import type { Problem } from '../../../src/problems/problem.ts';
import type { Means, Task } from './use-job.ts';

function readPinned(problem: Problem, key: string): unknown {
  const text = readStored(key);
  const reading = typeof text === 'string' && problem.read(text);
  return reading && reading.ok ? reading.input : undefined;
}

const showProgress =
  ({ show }: Means): Options['onProgress'] =>
  ({ phase, done, total }) =>
    show({
      status: say(`check.phase.${phase}`, { done, total }),
      share: phase === 'testing' || phase === 'diagnosing' ? done / total : undefined,
    });

/** The whole suite, after the counterexample that was last found for the program called `name`. */
export function checkSuite(problem: Problem, name: string): Task {
  const key = `pinned:${name}`;
  return async (program, means) => {
    let counterexample: string | undefined;
    const verdict = await check({
      ...program,
      problem,
      first: readPinned(problem, key),
      onProgress: showProgress(means),
      onFailure(early) {
        writeStored(key, (counterexample = problem.print(early.shown?.cases[0])));
        means.tell(early);
      },
    });
    writeStored(key, counterexample);
    return verdict;
  };
}

export function runOn(problem: Problem, cases: unknown[]): Task {
  return (program, means) => {
    means.show({ status: say('check.running') });
    const onProgress = showProgress(means);
    return checkOn({ ...program, problem, onProgress, onFailure: means.tell }, cases);
  };
}

/** Each sample in turn, with no search for the cause: a judge would only show the output. */
export function runSamples(problem: Problem, samples: unknown[]): Task {
  return async (program, means) => {
    means.show({ status: say('check.running') });
    for (const input of samples) {
      const verdict = await checkOn({ ...program, problem, getWatchedRunner: undefined }, [input]);
      if (verdict.kind !== 'passed') return verdict;
    }
    return {
      kind: 'passed',
      headline: { type: 'samples-right' },
      notes: [],
      passed: samples.length,
    };
  };
}
