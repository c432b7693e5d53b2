// Other right ways to find the next meal. Lessons show them, and tests hold
// them to the solver's answers.
import type { Cell } from '../grid.ts';
import { RULES, type Rules } from './rules.ts';
import type { Sea, Search } from './sea.ts';

/** Every frontier the shark can reach, with no early stop for food. */
export function searchWholeBoard(sea: Sea, rules: Rules): Cell[][] {
  return RULES.findFood(sea, { ...rules, canEat: () => false }).frontiers;
}

export function tabulateDistances(frontiers: Cell[][], sea: Sea): number[] {
  const table = sea.cells.map(() => Infinity);
  frontiers.forEach((frontier, distance) => {
    for (const cell of frontier) table[cell] = distance;
  });
  return table;
}

/** The search as it would have ended had it been looking for `target`. */
export function endAt(frontiers: Cell[][], target?: Cell): Search {
  if (target === undefined) return { frontiers, food: [] };
  const distance = frontiers.findIndex((ring) => ring.includes(target));
  return { frontiers: frontiers.slice(0, distance + 1), food: [target] };
}

// #region textbook
function scanTable(
  distance: number[], // Infinity where the search never came
  isFood: (cell: Cell) => boolean,
): Cell | undefined {
  let best: Cell | undefined;
  let bestDistance = Infinity;
  // Row by row, left to right: the tie-break's own order.
  for (let cell = 0; cell < distance.length; cell++) {
    // Strictly less, so a later tie never replaces an earlier one.
    if (isFood(cell) && distance[cell] < bestDistance) {
      best = cell;
      bestDistance = distance[cell];
    }
  }
  return best;
}
// #endregion

export const TEXTBOOK: Partial<Rules> = {
  findFood(sea, rules) {
    const frontiers = searchWholeBoard(sea, rules);
    const target = scanTable(tabulateDistances(frontiers, sea), (cell) =>
      rules.canEat(sea.cells[cell], sea.shark.size),
    );
    return endAt(frontiers, target);
  },
};
