import { neighbours, RULES } from '../../../problems/baby-shark/rules.ts';
import { randomBoard } from '../../../problems/baby-shark/random.ts';
import { BIGGEST_FISH, SHARK_MARK, WATER, type Board } from '../../../problems/baby-shark/sea.ts';
import { range, rowOf, type Cell } from '../../../problems/grid.ts';
import type { Roll } from '../../../problems/random.ts';
import { between, draw, pick } from '../../cases/dice.ts';

/** Digs winding passages from `start` that never meet, so there is one way to each cell. */
function dig(roll: Roll, n: number, start: Cell): Set<Cell> {
  const open = new Set([start]);
  const canDig = (cell: Cell): boolean =>
    !open.has(cell) && neighbours(cell, n, RULES).filter((next) => open.has(next)).length === 1;
  const trail = [start];
  while (trail.length > 0) {
    const choices = neighbours(trail[trail.length - 1], n, RULES).filter(canDig);
    if (choices.length === 0) {
      trail.pop();
      continue;
    }
    const next = pick(roll, choices);
    open.add(next);
    trail.push(next);
  }
  return open;
}

/** A few small fish in a maze, where the one that looks nearest seldom is. */
export function maze(roll: Roll, n: number): Board {
  const start = roll(n * n);
  const open = dig(roll, n, start);
  // Walls of smaller fish give way once the shark has grown.
  const wall = between(roll, 3, BIGGEST_FISH);
  const cells = range(n * n).map((cell) => (open.has(cell) ? WATER : wall));
  for (const cell of draw(roll, [...open], between(roll, 3, 7))) {
    cells[cell] = pick(roll, [1, 1, 1, 2]);
  }
  return { n, cells: cells.with(start, SHARK_MARK) };
}

/** Food in the open, and one fish behind a ring of bigger ones. */
export function walledOff(roll: Roll, n: number): Board {
  const cells = range(n * n).map(() => WATER);
  const prisoner = roll(n * n);
  cells[prisoner] = 1;
  for (const cell of neighbours(prisoner, n, RULES)) cells[cell] = between(roll, 3, BIGGEST_FISH);
  const water = range(n * n).filter((cell) => cells[cell] === WATER);
  const [start, ...food] = draw(roll, water, between(roll, 2, 7));
  for (const cell of food) cells[cell] = pick(roll, [1, 1, 2]);
  return { n, cells: cells.with(start, SHARK_MARK) };
}

/**
 * Two tied fish in one row or column, where walls make a search that tries up and left
 * first meet the loser first. In open water it would meet the winner, and hide a missing tie rule.
 */
export function tieAmongWalls(roll: Roll, n: number, lineOf: typeof rowOf): Board {
  for (;;) {
    const board = randomBoard(roll, n, [WATER, WATER, WATER, BIGGEST_FISH]);
    const { frontiers } = RULES.findFood(RULES.placeShark(board), RULES);
    for (const [distance, frontier] of frontiers.slice(0, -1).entries()) {
      for (const [order, loser] of frontier.entries()) {
        const winner = frontier
          .slice(order)
          .find((cell) => cell < loser && lineOf(cell, n) === lineOf(loser, n));
        if (winner === undefined) continue;
        // With only two fish, their order would not change the time.
        const third = pick(roll, frontiers.slice(distance + 1).flat());
        return { n, cells: board.cells.with(winner, 1).with(loser, 1).with(third, 1) };
      }
    }
  }
}
