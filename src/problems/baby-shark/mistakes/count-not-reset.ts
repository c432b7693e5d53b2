import type { Mistake } from '../../mistake.ts';
import { withReason } from '../../reason.ts';
import { RULES, type Rules } from '../rules.ts';

/** Does not restart the meal count on growing. */
export const countNotReset: Mistake<Rules> = {
  id: 'count-not-reset',
  rule: 'growth',
  counterexample: '3/0 9 0/1 0 3/1 1 0',
  replaces: {
    grow: withReason((shark) => {
      shark.eaten += 1;
      if (shark.eaten === shark.size) shark.size += 1;
    }, RULES.grow.reason),
  },
};
