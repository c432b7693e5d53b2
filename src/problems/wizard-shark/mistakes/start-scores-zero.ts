import type { Mistake } from '../../mistake.ts';
import { RULES, type Rules } from '../rules.ts';

/** Marks the start visited, so that returning there scores nothing. */
export const startScoresZero: Mistake<Rules> = {
  id: 'start-scores-zero',
  rule: 'catch',
  passesSamples: true,
  replaces: {
    countCatch: (route, fishIn, start) =>
      RULES.countCatch(route, fishIn, start) - (route.cells.includes(start) ? fishIn[start] : 0n),
  },
};
