import type { Mistake } from '../../mistake.ts';
import { RULES, type Rules } from '../rules.ts';
import { emptyCells } from '../tank.ts';

/** Removes copies that appear in the shark’s cell. */
export const copiesEaten: Mistake<Rules> = {
  id: 'copies-eaten',
  rule: 'duplicates',
  counterexample: '1 1/2 1 1/3 3',
  replaces: {
    addCopies: (fish, copies, tank) =>
      RULES.addCopies(fish, emptyCells(copies, [tank.shark]), tank),
  },
};
