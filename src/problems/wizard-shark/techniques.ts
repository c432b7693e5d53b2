// Other right ways to write some rules. Lessons show them, and tests hold them
// to the solver's results.
import type { Cell } from '../grid.ts';
import { DIGIT_DIRECTIONS, type Rules } from './rules.ts';
import { ahead, OFF_GRID, type ScoredRoute } from './tank.ts';

// #region depth-first
export function searchDepthFirst(fishIn: bigint[], start: Cell): number {
  let best = { code: 0, caught: -1n }; // So that 0 can win.

  function visit(cell: Cell, code: number, caught: bigint): void {
    if (code > 100) {
      // Three digits: the route is complete.
      if (caught > best.caught) best = { code, caught };
      return;
    }
    for (let digit = 1; digit <= 4; digit++) {
      const next = ahead(cell, DIGIT_DIRECTIONS[digit - 1]);
      if (next === OFF_GRID) continue;
      const here = fishIn[next];
      fishIn[next] = 0n; // Empty it on the way in…
      visit(next, code * 10 + digit, caught + here);
      fishIn[next] = here; // …and restore it on the way out.
    }
  }

  visit(start, 0, 0n);
  return best.code;
}
// #endregion

// #region heap-order
/** True if `a` is above `b` in a max-heap of (catch, −route). */
function isAbove(a: ScoredRoute, b: ScoredRoute): boolean {
  if (a.caught !== b.caught) return a.caught > b.caught;
  return -a.code > -b.code;
}
// #endregion

export const HEAP_ORDER: Partial<Rules> = {
  // Folding from the right shows that the order of arrival no longer matters.
  pickRoute: (routes) =>
    routes.reduceRight((top, route) => (isAbove(route, top) ? route : top)),
};

// #region smell-by-round
/** `leftIn` is the round of the cell's last catch, or −2 if none. */
export function blocksFish(leftIn: number, round: number): boolean {
  return round - leftIn <= 2;
}
// #endregion
