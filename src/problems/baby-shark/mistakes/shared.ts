import type { Cell } from '../../grid.ts';
import { RULES, type Rules } from '../rules.ts';
import type { Sea, Search } from '../sea.ts';
import { endAt, searchWholeBoard, tabulateDistances } from '../techniques.ts';

/** Whether any fish is edible, reachable or not. */
export function hasFoodLeft({ cells, shark }: Sea): boolean {
  return cells.some((fish) => RULES.canEat(fish, shark.size));
}

/** Goes for the reachable food of lowest rank; among equals, the topmost, then the leftmost. */
export function pickFromWholeBoard(
  sea: Sea,
  rules: Rules,
  rank: (cell: Cell, distance: number) => number,
): Search {
  const frontiers = searchWholeBoard(sea, rules);
  const ranks = tabulateDistances(frontiers, sea).map((distance, cell) =>
    distance < Infinity && rules.canEat(sea.cells[cell], sea.shark.size)
      ? rank(cell, distance)
      : Infinity,
  );
  const lowest = Math.min(...ranks);
  return endAt(frontiers, lowest < Infinity ? ranks.indexOf(lowest) : undefined);
}
