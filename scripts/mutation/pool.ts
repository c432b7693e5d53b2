import { between, seededRoll } from '../../src/checker/cases/dice.ts';
import { randomBoard } from '../../src/problems/baby-shark/random.ts';
import { range } from '../../src/problems/grid.ts';
import type { Problem } from '../../src/problems/problem.ts';
import type { Roll } from '../../src/problems/random.ts';
import { randomGame } from '../../src/problems/wizard-shark/random.ts';

/** Far from the suites' seeds, which count up from 0. */
const SEED = 1_000_003;

/** A new mix for each board, from nearly empty to full. */
function randomMix(roll: Roll): number[] {
  const water = range(roll(2 ** roll(7))).map(() => 0);
  return [...water, 1, ...range(roll(10)).map(() => between(roll, 1, 6))];
}

// Small inputs are favoured: they cost little, and one slip changes their answer as surely.
const MAKERS: Record<string, (roll: Roll) => unknown> = {
  'baby-shark': (roll) => randomBoard(roll, between(roll, 2, roll(4) ? 8 : 20), randomMix(roll)),
  'wizard-shark': (roll) =>
    randomGame(roll, between(roll, 1, 10), between(roll, 1, roll(10) ? 10 : 100)),
};

/** Different valid inputs, made without the suites' generators, to judge the suites by. */
export function makePool(problem: Problem, size: number): unknown[] {
  const roll = seededRoll(SEED);
  const pool = new Map<string, unknown>();
  while (pool.size < size) {
    const input = MAKERS[problem.slug](roll);
    if (problem.solve(input).notices.length === 0) pool.set(problem.print(input), input);
  }
  return [...pool.values()];
}
