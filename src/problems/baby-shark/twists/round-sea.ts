import { columnOf, rowOf } from '../../grid.ts';
import type { Twist } from '../../twist.ts';
import { RULES, STEPS, type Rules } from '../rules.ts';
import { WAYS, type Way } from '../sea.ts';

const [UP, LEFT, RIGHT, DOWN] = WAYS;

/** A step off the board in one of these ways comes back in at the opposite side. */
const joining = (...ways: Way[]): Partial<Rules> => ({
  beside(cell, way, n) {
    if (!ways.includes(way)) return RULES.beside(cell, way, n);
    const [down, right] = STEPS[way];
    return ((rowOf(cell, n) + down + n) % n) * n + ((columnOf(cell, n) + right + n) % n);
  },
});

/** The edges join. */
export const roundSea: Twist<Rules> = {
  id: 'round-sea',
  changes: ['passing'],
  replaces: joining(...WAYS),
  sentence: 'edges-join',
  counterexample: '3/0 1 0/0 0 0/0 0 9',
  halfMade: {
    'rows-only': { misses: 'edges-join', replaces: joining(UP, DOWN) },
    'columns-only': { misses: 'edges-join', replaces: joining(LEFT, RIGHT) },
    // What `%` does to −1 outside Python, if the test for the edge stays.
    'forwards-only': { misses: 'edges-join', replaces: joining(RIGHT, DOWN) },
    'backwards-only': { misses: 'edges-join', replaces: joining(UP, LEFT) },
  },
};
