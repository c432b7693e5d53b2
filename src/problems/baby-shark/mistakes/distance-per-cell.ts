import type { Cell } from '../../grid.ts';
import type { Mistake } from '../../mistake.ts';
import type { Rules } from '../rules.ts';
import { WAYS, type Way } from '../sea.ts';

/** Which neighbours are tried first changes the count. */
export const countCellsTaken = (order: readonly Way[]): Partial<Rules> => ({
  findFood({ n, cells, shark }, rules) {
    const queue = new Set([shark.cell]);
    const frontiers = [[shark.cell]];
    for (const from of queue) {
      const isNew = (cell?: Cell): cell is Cell =>
        cell !== undefined && !queue.has(cell) && rules.canPass(cells[cell], shark.size);
      const found = order.map((way) => rules.beside(from, way, n)).filter(isNew);
      found.forEach((cell) => queue.add(cell));
      frontiers.push(found);
      const food = found.filter((cell) => rules.canEat(cells[cell], shark.size));
      if (food.length > 0) return { frontiers, food };
    }
    return {
      frontiers: frontiers.slice(0, frontiers.findLastIndex(({ length }) => length) + 1),
      food: [],
    };
  },
});

/** Adds 1 to the distance for every cell that leaves the queue, not for every ring. */
export const distancePerCell: Mistake<Rules> = {
  id: 'distance-per-cell',
  rule: 'distance',
  counterexample: '3/9 0 0/0 0 1/0 0 0',
  replaces: countCellsTaken(WAYS),
};
