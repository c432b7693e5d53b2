// Other right ways to find the next meal. Lessons show them, and tests hold
// them to the solver's answers.
import type { Cell } from '../grid.ts';
import { withReason } from '../reason.ts';
import { RULES, type Rules } from './rules.ts';
import { WAYS, type Sea, type Search } from './sea.ts';

const EATS_NOTHING = withReason(
  () => false,
  () => 'baby.cell.push',
);

/** Every frontier the shark can reach, with no early stop for food. */
export function searchWholeBoard(sea: Sea, rules: Rules): Cell[][] {
  return RULES.findFood(sea, { ...rules, canEat: EATS_NOTHING }).frontiers;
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
export function scanTable(
  distance: number[],
  isFood: (cell: Cell) => boolean,
  watch?: (cell: Cell, best?: Cell) => void,
): Cell | undefined {
  let best: Cell | undefined;
  let nearest = Infinity;
  // Row by row, left to right: the tie-break's own order.
  // @scan
  for (let cell = 0; cell < distance.length; cell++) {
    if (!isFood(cell)) continue;
    watch?.(cell, best);
    // Strictly less, so a later tie never gets in.
    // @nearer @unreached
    if (distance[cell] < nearest) {
      // @keep
      [best, nearest] = [cell, distance[cell]];
    }
  }
  return best;
}
// #endregion

/** Open water needs billions of entries, so the late search gives up here. */
const MOST_ENTRIES = 2000;

// #region mark-late
export function floodMarkingLate(sea: Sea, rules: Rules): void {
  const { n, cells, shark, visited, watch } = sea;
  visited.clear();
  // @late-begin
  const queue = [[shark.cell, 0]];
  // @late-loop
  for (let head = 0; head < queue.length; head++) {
    if (queue.length >= MOST_ENTRIES) return;
    // @late-pop
    const [from, distance] = queue[head];
    // Too late: the cell may be in the queue again.
    // @late-mark
    visited.add(from, distance);
    watch?.('pop', from);
    // @late-way
    for (const way of WAYS) {
      const cell = rules.beside(from, way, n);
      // @late-edge
      if (cell === undefined) {
        watch?.('edge', from, way);
        // @late-seen
      } else if (visited.has(cell)) {
        watch?.('seen', from, way);
        // @late-wall
      } else if (!rules.canPass(cells[cell], shark.size)) {
        watch?.('wall', from, way);
      } else {
        // @late-push
        queue.push([cell, distance + 1]);
        watch?.('push', from, way);
      }
    }
  }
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
