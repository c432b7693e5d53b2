import type { Mistake } from '../../mistake.ts';
import { RULES, type Rules } from '../rules.ts';

/** Adds a second for each meal. */
export const eatingTakesTime: Mistake<Rules> = {
  id: 'eating-takes-time',
  rule: 'meal',
  replaces: {
    eat: (sea, target, distance) => RULES.eat(sea, target, distance + 1),
  },
};
