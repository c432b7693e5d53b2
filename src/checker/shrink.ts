import type { Problem } from '../problems/problem.ts';
import type { Cases } from './cases.ts';

/**
 * Takes the first smaller input that is within the contest's limits and still fails, again and
 * again, until none does or time is up.
 */
export async function shrink(
  problem: Problem,
  cases: Cases,
  input: unknown,
  stillFails: (candidate: unknown) => boolean | Promise<boolean>,
  budget: number,
): Promise<unknown> {
  const deadline = performance.now() + budget;
  const tried = new Set<string>();

  async function findSmaller(current: unknown): Promise<unknown> {
    for (const candidate of cases.shrink(current)) {
      if (performance.now() >= deadline) break;
      const text = problem.print(candidate);
      if (tried.has(text)) continue;
      tried.add(text);
      if (problem.solve(candidate).notices.length === 0 && (await stillFails(candidate)))
        return candidate;
    }
    return undefined;
  }

  for (let smaller = await findSmaller(input); smaller; smaller = await findSmaller(input))
    input = smaller;
  return input;
}
