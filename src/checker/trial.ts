import type { Problem } from '../problems/problem.ts';
import type { Outcome, Runner } from './runner.ts';

export type Failure = 'wrong-answer' | 'time-limit' | 'crash';

/** One run of the reader's program, beside the right answer. */
export interface Trial {
  input: unknown;
  text: string;
  expected: string;
  outcome: Outcome;
  milliseconds: number;
  /** Absent if the answer was right, or if our own runtime gave out. */
  failure?: Failure;
}

/** Runs the program on an input, with the full time limit unless given another. */
export type Attempt = (input: unknown, timeLimit?: number) => Promise<Trial>;

function findFailure({ ending, stdout }: Outcome, expected: string): Failure | undefined {
  if (ending === 'time-limit' || ending === 'crash') return ending;
  if (ending === 'our-limit') return undefined;
  return ending === 'finished' && stdout.trim() === expected ? undefined : 'wrong-answer';
}

export function createAttempt(problem: Problem, run: Runner, fullLimit: number): Attempt {
  return async (input, timeLimit = fullLimit) => {
    const text = problem.print(input);
    const expected = problem.solve(input).answer;
    const began = performance.now();
    const outcome = await run(text, Math.min(timeLimit, fullLimit));
    const milliseconds = performance.now() - began;
    return {
      input,
      text,
      expected,
      outcome,
      milliseconds,
      failure: findFailure(outcome, expected),
    };
  };
}

/** Long enough for any run like those that finished; endless loops need not get the full limit. */
export function briefLimit(trials: Trial[]): number {
  const finished = trials.filter(({ outcome }) => outcome.ending === 'finished');
  const times = finished.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  // The median, because one run may have paid for starting a runtime.
  return Math.max(600, 10 * (times[times.length >> 1] ?? 0));
}
