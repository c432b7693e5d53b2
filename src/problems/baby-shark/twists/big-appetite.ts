import type { Twist } from '../../twist.ts';
import type { Rules } from '../rules.ts';
import { LEFTMOST, TOPMOST, type TieTest } from '../ties.ts';

const reverse = (test: TieTest): TieTest => ({
  ...test,
  rank: (cell, board) => -test.rank(cell, board),
});

const BIGGEST: TieTest = {
  kind: 'tie-size',
  rank: (cell, { cells }) => -cells[cell],
  wins: 'baby.step.size-wins',
  ties: 'baby.step.size-ties',
  prefers: 'baby.tie.big',
};

const BOTTOMMOST: TieTest = {
  ...reverse(TOPMOST),
  wins: 'baby.step.low-row-wins',
  ties: 'baby.step.low-row-ties',
  prefers: 'baby.tie.bottom',
};

const inOrder = (...tieTests: TieTest[]): Partial<Rules> => ({
  tieTests,
  breakTie: (food, board) =>
    tieTests.reduce((left, { rank }) => {
      const lowest = Math.min(...left.map((cell) => rank(cell, board)));
      return left.filter((cell) => rank(cell, board) === lowest);
    }, food)[0],
});

/** Of the nearest fish the biggest wins, then the bottommost, then the leftmost. */
export const bigAppetite: Twist<Rules> = {
  id: 'big-appetite',
  changes: ['ties'],
  replaces: inOrder(BIGGEST, BOTTOMMOST, LEFTMOST),
  sentence: 'nearest-order',
  counterexample: '3/0 0 0/1 9 0/0 1 2',
  halfMade: {
    'no-size': { misses: 'nearest-order', replaces: inOrder(BOTTOMMOST, LEFTMOST) },
    topmost: { misses: 'nearest-order', replaces: inOrder(BIGGEST, TOPMOST, LEFTMOST) },
    rightmost: {
      misses: 'nearest-order',
      replaces: inOrder(BIGGEST, BOTTOMMOST, reverse(LEFTMOST)),
    },
    smallest: {
      misses: 'nearest-order',
      replaces: inOrder(reverse(BIGGEST), BOTTOMMOST, LEFTMOST),
    },
    'row-first': { misses: 'nearest-order', replaces: inOrder(BOTTOMMOST, BIGGEST, LEFTMOST) },
    'column-first': { misses: 'nearest-order', replaces: inOrder(BIGGEST, LEFTMOST, BOTTOMMOST) },
  },
};
