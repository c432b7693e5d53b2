import type { Mistake } from '../problems/mistake.ts';
import type { Problem } from '../problems/problem.ts';
import type { Cases } from './cases.ts';
import { diagnose, explains } from './diagnose.ts';
import type { Runner } from './runner.ts';
import { shrink } from './shrink.ts';
import { briefLimit, createAttempt, type Attempt, type Trial } from './trial.ts';

const DIAGNOSIS_BUDGET = 45_000;
const SHRINK_BUDGET = 5_000;
/** After our runtime gives out this often, going on would only cost the reader time. */
const MOST_SKIPPED = 5;

export interface Progress {
  phase: 'testing' | 'diagnosing' | 'shrinking';
  /** Runs so far, out of the suite's size. Shrinking has no known end. */
  done: number;
  total: number;
}

export interface Options {
  /** For each run, in milliseconds. */
  timeLimit: number;
  shrinkBudget?: number;
  onProgress?(progress: Progress): void;
}

export interface Report {
  /** How many cases gave the right answer before any failure. */
  passed: number;
  /** The runs in which our own runtime gave out. They prove nothing either way. */
  skipped: Trial[];
  /** The smallest failure found. */
  failed?: Trial;
  mistakes: Mistake[];
  openedFile: boolean;
}

/** The smallest input on which the program fails in the same way, confirmed with the full limit. */
async function minimise(
  problem: Problem,
  cases: Cases,
  attempt: Attempt,
  trials: Trial[],
  suspect: Mistake | undefined,
  budget: number,
): Promise<Trial> {
  const failed = trials[trials.length - 1];
  const limit = failed.failure === 'time-limit' ? briefLimit(trials) : undefined;
  // A known mistake can stand in for the program, which saves running it.
  const stillFails = suspect
    ? (input: unknown) =>
        problem.solve(input, suspect.replaces).answer !== problem.solve(input).answer
    : async (input: unknown) => (await attempt(input, limit)).failure === failed.failure;
  const smallest = await shrink(problem, cases, failed.input, stillFails, budget);
  if (smallest === failed.input) return failed;
  const confirmed = await attempt(smallest);
  return confirmed.failure ? confirmed : failed;
}

/** Runs a program on the suite. At its first failure, looks for the cause and a smaller input. */
export async function check(
  problem: Problem,
  cases: Cases,
  run: Runner,
  options: Options,
): Promise<Report> {
  const { timeLimit, shrinkBudget = SHRINK_BUDGET, onProgress } = options;
  const suite = cases.suite();
  const progress: Progress = { phase: 'testing', done: 0, total: suite.length };
  const attemptQuietly = createAttempt(problem, run, timeLimit);
  const attempt: Attempt = (input, limit) => {
    onProgress?.({ ...progress });
    progress.done += 1;
    return attemptQuietly(input, limit);
  };

  const trials: Trial[] = [];
  const report: Report = { passed: 0, skipped: [], mistakes: [], openedFile: false };
  for (const input of suite) {
    const trial = await attempt(input);
    trials.push(trial);
    report.openedFile ||= !!trial.outcome.openedFile;
    if (trial.failure) break;
    if (trial.outcome.ending !== 'our-limit') report.passed += 1;
    else if (report.skipped.push(trial) === MOST_SKIPPED) break;
  }
  if (!trials[trials.length - 1].failure) return report;

  progress.phase = 'diagnosing';
  const suspects = await diagnose(
    problem,
    attempt,
    trials,
    suite.slice(trials.length),
    DIAGNOSIS_BUDGET,
  );
  progress.phase = 'shrinking';
  const failed = await minimise(problem, cases, attempt, trials, suspects[0], shrinkBudget);
  return {
    ...report,
    failed,
    mistakes: suspects.filter((mistake) => explains(problem, mistake, failed)),
  };
}
