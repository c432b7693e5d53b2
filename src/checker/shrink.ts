import type { Problem } from '../problems/problem.ts';
import { graderFor } from './graders/index.ts';
import { isRight, isWrong, type Attempt, type Trial } from './trial.ts';

/** Fewer cases, then the same with one a little smaller. */
function* listSmaller(
  problem: Problem,
  cases: unknown[],
): Generator<[unknown[], changed?: unknown]> {
  if (cases.length > 2) for (const index of cases.keys()) yield [cases.toSpliced(index, 1)];
  for (const [index, input] of cases.entries())
    for (const smaller of graderFor(problem).shrink(input))
      yield [cases.with(index, smaller), smaller];
}

/**
 * The smallest input on which the program fails in the same way, confirmed with the full limit. It
 * takes the first smaller one that is within the contest's limits and still fails, again and again.
 */
export async function shrinkFailure(
  problem: Problem,
  attempt: Attempt,
  failed: Trial,
  limit: number,
  isTimeUp: () => boolean,
): Promise<Trial> {
  const isAlike = (trial: Trial): boolean => isWrong(trial) && trial.failure === failed.failure;
  const ownLimit =
    failed.failure === 'time-limit' ? limit : Math.max(limit, 3 * failed.milliseconds);
  const tried = new Set<string>();

  async function findSmaller({ earlier, input }: Trial): Promise<Trial | undefined> {
    for (const [cases, changed] of listSmaller(problem, [...earlier, input])) {
      if (isTimeUp()) break;
      const text = cases.map(problem.print).join();
      if (tried.has(text) || (changed && problem.solve(changed).notices.length > 0)) continue;
      tried.add(text);
      const trial = await attempt(cases.at(-1), ownLimit, cases.slice(0, -1));
      if (!isAlike(trial)) continue;
      // Of several cases, each must stay right alone.
      if (!changed || cases.length === 1 || isRight(await attempt(changed, ownLimit))) return trial;
    }
    return undefined;
  }

  let smallest = failed;
  for (let next = await findSmaller(failed); next; next = await findSmaller(next)) smallest = next;
  if (smallest === failed) return failed;
  const confirmed = await attempt(smallest.input, undefined, smallest.earlier);
  return isAlike(confirmed) ? confirmed : failed;
}
