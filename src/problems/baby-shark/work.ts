import type { Work } from '../work.ts';
import { RULES } from './rules.ts';
import type { Board } from './sea.ts';
import { solve } from './simulate.ts';
import { searchWholeBoard, tabulateDistances } from './techniques.ts';

/** Counting takes a whole-board search for every meal. */
const MAX_COUNTED_N = 30;

/** The cells that each way of searching reaches, over a whole run. */
export function countWork(board: Board): Work[] | undefined {
  if (board.n > MAX_COUNTED_N) return undefined;
  let [perFish, wholeBoard, firstFood] = [0, 0, 0];
  solve(board, {
    findFood(sea, rules) {
      const frontiers = searchWholeBoard(sea, rules);
      let reachable = 0;
      const reachedBy = frontiers.map(({ length }) => (reachable += length));
      tabulateDistances(frontiers, sea).forEach((distance, cell) => {
        // A search for one fish ends at that fish's frontier, or when the cells run out.
        if (rules.canEat(sea.cells[cell], sea.shark.size))
          perFish += reachedBy[distance] ?? reachable;
      });
      const search = RULES.findFood(sea, rules);
      wholeBoard += reachable;
      firstFood += reachedBy[search.frontiers.length - 1];
      return search;
    },
  });
  return [
    { method: 'baby.work.per-fish', count: BigInt(perFish) },
    { method: 'baby.work.whole-board', count: BigInt(wholeBoard) },
    { method: 'baby.work.first-food', count: BigInt(firstFood) },
  ];
}
