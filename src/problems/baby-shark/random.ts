import { range } from '../grid.ts';
import type { Roll } from '../random.ts';
import { SHARK_MARK, type Board } from './sea.ts';

/** Mostly water and small fish: with every number equally likely, the shark seldom gets going. */
const CELL_MIX = [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 5, 6];

export function randomBoard(roll: Roll, n = 5 + roll(5), mix = CELL_MIX): Board {
  const cells = range(n * n).map(() => mix[roll(mix.length)]);
  return { n, cells: cells.with(roll(n * n), SHARK_MARK) };
}
