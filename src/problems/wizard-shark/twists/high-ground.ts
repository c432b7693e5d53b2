import { columnOf, rowOf, type Cell } from '../../grid.ts';
import { withReason } from '../../reason.ts';
import type { Twist } from '../../twist.ts';
import { RULES, type Rules } from '../rules.ts';
import { SIDE, type Route, type ScoredRoute } from '../tank.ts';

const endOf = ({ cells }: Route): Cell => cells[cells.length - 1];
const rowAtEnd = (route: Route): number => rowOf(endOf(route), SIDE);
const columnAtEnd = (route: Route): number => columnOf(endOf(route), SIDE);

/** Of the routes that catch most, the first of those with the lowest rank wins. */
function preferring(rank: (route: Route) => number): Partial<Rules> {
  const beats = (route: ScoredRoute, best: ScoredRoute): boolean =>
    route.caught === best.caught ? rank(route) < rank(best) : route.caught > best.caught;
  return {
    pickRoute: withReason(
      (routes) => routes.reduce((best, route) => (beats(route, best) ? route : best)),
      (route, best) => {
        if (route.caught !== best?.caught || endOf(route) === endOf(best))
          return RULES.pickRoute.reason(route, best);
        return beats(route, best) ? 'wizard.pick.wins-tie' : 'wizard.pick.loses-tie';
      },
    ),
  };
}

/** A tie goes to the route that ends topmost, then leftmost, and only then to the first. */
export const highGround: Twist<Rules> = {
  id: 'high-ground',
  changes: ['ties', 'routes', 'backtracking'],
  replaces: {
    // Cells are numbered in reading order.
    ...preferring(endOf),
    explainTie(winner, loser) {
      if (endOf(winner) === endOf(loser)) return RULES.explainTie(winner, loser);
      return rowAtEnd(winner) === rowAtEnd(loser) ? 'wizard.ends-left' : 'wizard.ends-higher';
    },
  },
  sentence: 'ends-high',
  counterexample: '1 2/1 2 5/3 1',
  halfMade: {
    'row-only': { misses: 'ends-high', replaces: preferring(rowAtEnd) },
    'column-only': { misses: 'ends-high', replaces: preferring(columnAtEnd) },
    'column-first': {
      misses: 'ends-high',
      replaces: preferring((route) => columnAtEnd(route) * SIDE + rowAtEnd(route)),
    },
    'last-tie': {
      misses: 'ends-alike',
      replaces: preferring((route) => endOf(route) * 1000 - route.code),
    },
  },
};
