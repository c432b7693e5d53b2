import { columnOf } from '../../grid.ts';
import type { Mistake } from '../../mistake.ts';
import type { Rules } from '../rules.ts';

/** Breaks ties by column, then by row. */
export const columnFirst: Mistake<Rules> = {
  id: 'column-first',
  rule: 'ties',
  counterexample: '3/0 9 1/0 1 0/0 2 0',
  replaces: {
    breakTie: (food, { n }) => food.toSorted((a, b) => columnOf(a, n) - columnOf(b, n) || a - b)[0],
  },
};
