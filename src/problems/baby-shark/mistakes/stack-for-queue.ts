import type { Mistake } from '../../mistake.ts';
import type { Rules } from '../rules.ts';
import { WAYS, type Sea, type Search } from '../sea.ts';
import { endAt, scanTable, tabulateDistances } from '../techniques.ts';

function findFood(sea: Sea, rules: Rules): Search {
  const { n, cells, shark, visited, watch } = sea;
  visited.clear();
  visited.add(shark.cell, 0);
  const frontiers = [[shark.cell]];
  const stack = [shark.cell];
  for (let from = stack.pop(); from !== undefined; from = stack.pop()) {
    const distance = visited.distanceTo(from) + 1;
    watch?.('pop', from);
    for (const way of WAYS) {
      const cell = rules.beside(from, way, n);
      if (cell === undefined) watch?.('edge', from, way);
      else if (visited.has(cell)) watch?.('seen', from, way);
      else if (!rules.canPass(cells[cell], shark.size)) watch?.('wall', from, way);
      else {
        visited.add(cell, distance);
        stack.push(cell);
        (frontiers[distance] ??= []).push(cell);
        watch?.('push', from, way);
      }
    }
  }
  const table = tabulateDistances(frontiers, sea);
  return endAt(
    frontiers,
    scanTable(table, (cell) => rules.canEat(cells[cell], shark.size)),
  );
}

/** Fills the table by taking the newest cell each time, so its numbers are not the shortest ways. */
export const stackForQueue: Mistake<Rules> = {
  id: 'stack-for-queue',
  rule: 'distance',
  counterexample: '3/9 0 1/0 0 0/0 0 0',
  replaces: { findFood },
};
