import type { Problem } from '../problems/problem.ts';
import { graderFor } from './graders/index.ts';
import { isCutOff, isTiny, isWrong, type Attempt, type Trial } from './trial.ts';

/** After our runtime gives out this often, going on would only cost the reader time. */
const MOST_SKIPPED = 5;
/** The share of the suite, by work, that does not count as its largest cases. */
const LIGHT_SHARE = 0.75;

interface Testing {
  trials: Trial[];
  failed?: Trial;
  /** It ran out of time on one of the largest cases, and was right on every smaller one. */
  isOnlySlow: boolean;
}

/** A judge's usual limit, in milliseconds. Ours is longer, because a browser is slower. */
const JUDGES_LIMIT = 2000;

/** A run of a right program that takes longer than a judge allows, twice over. */
export async function findSlowRun(attempt: Attempt, trials: Trial[]): Promise<Trial | undefined> {
  const [slowest] = trials.toSorted((a, b) => b.milliseconds - a.milliseconds);
  const isSlow =
    slowest.milliseconds > JUDGES_LIMIT && isCutOff(await attempt(slowest.input, JUDGES_LIMIT));
  return isSlow ? slowest : undefined;
}

/** Runs the suite in order, until the program fails for more than its speed. */
export async function testOn(
  problem: Problem,
  suite: unknown[],
  attempt: Attempt,
): Promise<Testing> {
  const { weigh } = graderFor(problem);
  const trials: Trial[] = [];
  let waiting = [...suite];
  let timedOut: Trial | undefined;
  let skipped = 0;

  while (waiting.length > 0 && skipped < MOST_SKIPPED) {
    const trial = await attempt(waiting.shift());
    const { ending, exhausted } = trial.outcome;
    const isLarge = !isTiny(problem, trial.input);
    // Debug prints alone can flood a large case.
    if (ending === 'flood' && isLarge && trials.some(({ isUntidy }) => isUntidy)) continue;
    trials.push(trial);
    // A full stack shows at once, so it costs no time.
    if (ending === 'our-limit' && exhausted !== 'stack') skipped += 1;
    if (!isWrong(trial)) continue;
    if (ending !== 'time-limit' || !isLarge) return { trials, failed: trial, isOnlySlow: false };
    // Heavier cases would only time out too, but a lighter one may still be answered wrongly.
    const bar = weigh(trial.input);
    waiting = waiting
      .map((input) => ({ input, weight: weigh(input) }))
      .filter(({ weight }) => weight < bar)
      .sort((a, b) => a.weight - b.weight)
      .map(({ input }) => input);
    timedOut = trial;
  }

  if (!timedOut) return { trials, isOnlySlow: false };
  const bar = weigh(timedOut.input);
  const lighter = suite.filter((input) => weigh(input) < bar);
  return { trials, failed: timedOut, isOnlySlow: lighter.length >= LIGHT_SHARE * suite.length };
}
