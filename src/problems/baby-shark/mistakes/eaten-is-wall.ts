import type { Mistake } from '../../mistake.ts';
import { RULES, type Rules } from '../rules.ts';
import { SHARK_MARK, WATER } from '../sea.ts';

const over = (base: Rules): Partial<Rules> => ({
  findFood(sea, rules) {
    // Such a program looks only at the cells that it moves into.
    const under = sea.cells[sea.shark.cell];
    sea.cells[sea.shark.cell] = WATER;
    const search = base.findFood(sea, rules);
    sea.cells[sea.shark.cell] = under;
    return search;
  },
  eat(sea, target, distance) {
    base.eat(sea, target, distance);
    sea.cells[target] = SHARK_MARK;
  },
});

/** Writes a 9 where the shark eats, and never rubs it out. */
export const eatenIsWall: Mistake<Rules> = {
  id: 'eaten-is-wall',
  rule: 'meal',
  counterexample: '3/0 9 0/2 1 1/0 0 0',
  replaces: over(RULES),
  over,
};
