// A tie-break taken apart, so that a figure can drop the losers one test at a time.
import type { MessageKey } from '../../i18n/keys.ts';
import { columnOf, rowOf, type Cell } from '../grid.ts';
import type { Board } from './sea.ts';

export interface TieTest {
  kind: 'tie-size' | 'tie-row' | 'tie-column';
  /** The lowest wins. */
  rank(cell: Cell, board: Board): number;
  /** Its captions: for when one fish is left, and for when several are. */
  wins: MessageKey;
  ties?: MessageKey;
  /** Says which of two fish it prefers. */
  prefers: MessageKey;
}

export const TOPMOST: TieTest = {
  kind: 'tie-row',
  rank: (cell, { n }) => rowOf(cell, n),
  wins: 'baby.step.row-wins',
  ties: 'baby.step.row-ties',
  prefers: 'baby.tie.top',
};

export const LEFTMOST: TieTest = {
  kind: 'tie-column',
  rank: (cell, { n }) => columnOf(cell, n),
  wins: 'baby.step.column-wins',
  prefers: 'baby.tie.left',
};

/** Each test that drops some of the food, with the fish that are then still level with `target`. */
export function narrowDown(
  food: Cell[],
  target: Cell,
  board: Board,
  tests: readonly TieTest[],
): { test: TieTest; kept: Cell[] }[] {
  let left = food;
  return tests.flatMap((test) => {
    const before = left.length;
    left = left.filter((cell) => test.rank(cell, board) === test.rank(target, board));
    return left.length < before ? [{ test, kept: left }] : [];
  });
}
