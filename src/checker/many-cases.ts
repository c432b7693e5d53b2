// With many cases in one run, a program can be right on each alone and wrong after another.
import { range } from '../problems/grid.ts';
import { graderFor } from './graders/index.ts';
import { isRight, isWrong, type Attempt, type Setup, type Trial } from './trial.ts';

const CASES_A_RUN = 8;
/** The share of the suite, by work, that is light enough to run in groups. */
const LIGHT_SHARE = 0.9;

/** Runs the cases that passed alone in groups, until one fails. The last trial is that one. */
export async function testTogether(
  { problem }: Setup,
  attempt: Attempt,
  alone: Trial[],
): Promise<Trial[]> {
  const passed = alone.filter(isRight).map(({ input }) => input);
  const weights = passed.map(graderFor(problem).weigh);
  const bar = weights.toSorted((a, b) => a - b)[Math.floor(LIGHT_SHARE * weights.length)];
  const cases = passed.filter((_, index) => weights[index] <= bar);
  const runs = Math.ceil(cases.length / CASES_A_RUN);
  // Small cases come first, to be quick to shrink. Then each run has every size.
  const groups = [
    ...range(runs).map((run) => cases.slice(run * CASES_A_RUN, (run + 1) * CASES_A_RUN)),
    ...range(runs).map((run) => cases.filter((_, index) => index % runs === run)),
  ];
  const trials: Trial[] = [];
  for (const [index, group] of groups.entries()) {
    // What a large case leaves outside a small one's board shows only in that order.
    const [last, ...earlier] = index % 2 ? group.toReversed() : group;
    trials.push(await attempt(last, undefined, earlier.toReversed()));
    if (trials.some(isWrong)) break;
  }
  return trials;
}
