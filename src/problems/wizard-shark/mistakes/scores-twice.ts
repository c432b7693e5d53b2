import type { Mistake } from '../../mistake.ts';
import type { Rules } from '../rules.ts';
import { sum } from '../tank.ts';

/** Scores a cell entered twice both times. */
export const scoresTwice: Mistake<Rules> = {
  id: 'scores-twice',
  rule: 'catch',
  replaces: {
    countCatch: (route, fishIn) => sum(route.cells.map((cell) => fishIn[cell])),
  },
};
