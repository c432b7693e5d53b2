import { printAnswers } from '../judges/judge.ts';
import type { Problem } from '../problems/problem.ts';
import type { Clock } from './clock.ts';
import { listPrintLines, readAnswer, readText, type Form } from './output.ts';
import type { Outcome, Runner } from './runner.ts';
import type { Source } from './uses.ts';

/** No right program needs seconds, or a deep stack, for a board this wide or this many fish plus rounds. */
const TINY = 8;

export type Failure = 'wrong-answer' | 'time-limit' | 'crash';

/** One run of the reader's program, beside the right answer. */
export interface Trial {
  input: unknown;
  /** The cases that came before it in the same run. */
  earlier: unknown[];
  /** What the program was given. */
  text: string;
  /** Both of these have a number for each case, a space apart. */
  expected: string;
  answer?: string;
  /** It printed more than a right program would, or in another form. SHARK lines do not count. */
  isUntidy: boolean;
  outcome: Outcome;
  milliseconds: number;
  /** Absent if the answer was right, or if our own runtime gave out. */
  failure?: Failure;
}

/** A program, and how it is to be run. */
export interface Setup extends Form {
  problem: Problem;
  run: Runner;
  clock: Clock;
  /** For each case. */
  timeLimit: number;
  /** A shorter one for tiny inputs, so that an endless loop shows sooner. */
  tinyTimeLimit?: number;
  /** Absent if we cannot see it. */
  source?: Source;
  /** The text that line numbers refer to. */
  lines?: string[];
  /** A runner that can record its variables, if one can be had. It may take a second build. */
  getWatchedRunner?(): Promise<Runner | undefined>;
  /** The program is ours but for one function, so it is no submission, and its form is right. */
  isExercise?: boolean;
}

/** Runs the program on an input. Without a limit of its own, a time-out is confirmed by a second run. */
export type Attempt = (input: unknown, timeLimit?: number, earlier?: unknown[]) => Promise<Trial>;

export const isTiny = (problem: Problem, input: unknown): boolean =>
  problem.measure(input)[0] <= TINY;

/** Whether it got the answer, if only behind debug prints. */
export const isRight = ({ outcome, answer, expected }: Trial): boolean =>
  outcome.ending === 'finished' && answer === expected;

export const isWrong = ({ failure }: Trial): boolean => !!failure;

/** Whether we stopped the program, for running too long or printing too much. */
export const isCutOff = ({ outcome }: Trial): boolean =>
  outcome.ending === 'time-limit' || outcome.ending === 'flood';

export const hasPrintLines = ({ outcome }: Trial): boolean =>
  listPrintLines(outcome.stdout).length > 0;

function findFailure({ ending }: Outcome, hasAnswer: boolean): Failure | undefined {
  if (ending === 'time-limit' || ending === 'crash') return ending;
  if (ending === 'not-started') return 'crash';
  if (ending === 'our-limit') return undefined;
  return ending === 'finished' && hasAnswer ? undefined : 'wrong-answer';
}

export function createAttempt(setup: Setup): Attempt {
  const { problem, judge, run, clock, timeLimit, tinyTimeLimit = timeLimit } = setup;
  return async (input, ownLimit, earlier = []) => {
    const cases = [...earlier, input];
    const text = judge.write(problem, cases);
    const answers = cases.map((one) => problem.solve(one).answer);
    const areTiny = cases.every((one) => isTiny(problem, one));
    const fullLimit = (areTiny ? tinyTimeLimit : timeLimit) * cases.length;
    const limit = Math.min(ownLimit ?? Infinity, fullLimit);
    let began = clock();
    let outcome = await run(text, limit);
    // A slow start, a sleeping device or a killed frame can each happen once to any program.
    if (!ownLimit && (outcome.ending === 'time-limit' || outcome.exhausted === 'memory')) {
      began = clock();
      outcome = await run(text, limit);
    }
    const milliseconds = clock() - began;
    if (outcome.exhausted && areTiny && outcome.fault?.cause !== 'spread')
      outcome = { ...outcome, ending: 'crash' };
    const [answer, expected] = [readAnswer(setup, outcome.stdout), answers.join(' ')];
    const printed = readText(outcome.stdout).replace(/\s*\n/g, '\n');
    const isUntidy = !!answer && printed !== printAnswers(judge, answer.split(' '));
    const failure = findFailure(outcome, answer === expected);
    return { input, earlier, text, expected, answer, isUntidy, outcome, milliseconds, failure };
  };
}

/** Long enough for any run like those that finished; endless loops need not get the full limit. */
export function briefLimit(trials: Trial[]): number {
  const finished = trials.filter(({ outcome }) => outcome.ending === 'finished');
  const times = finished.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  // The median, because one run may have paid for starting a runtime.
  return Math.max(600, 10 * (times[times.length >> 1] ?? 0));
}
