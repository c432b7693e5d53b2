import type { Mistake } from '../../mistake.ts';
import { RULES, type Rules } from '../rules.ts';

/** Demands that the three entered cells differ. */
export const noRevisit: Mistake<Rules> = {
  id: 'no-revisit',
  rule: 'routes',
  replaces: {
    validRoutes: (start) => RULES.validRoutes(start).filter(({ cells }) => cells[0] !== cells[2]),
  },
};
