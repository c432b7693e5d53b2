import type { Mistake } from '../../mistake.ts';
import type { Rules } from '../rules.ts';

/** Compares with `>=`, so the largest of the tied routes wins. */
export const lastTie: Mistake<Rules> = {
  id: 'last-tie',
  rule: 'ties',
  replaces: {
    pickRoute: (routes) =>
      routes.reduce((best, route) => (route.caught >= best.caught ? route : best)),
  },
};
