import type { Mistake } from '../../mistake.ts';
import type { Rules } from '../rules.ts';

/** Eats the first edible fish in the queue. */
export const firstFound: Mistake<Rules> = {
  id: 'first-found',
  rule: 'ties',
  replaces: {
    breakTie: (food) => food[0],
  },
};
