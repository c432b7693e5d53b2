import { columnOf, rowOf, type Cell } from '../grid.ts';
import { SHARK_MARK, Visited, WATER } from './sea.ts';
import type { Board, Sea, Search, Shark } from './sea.ts';

export interface Rules {
  placeShark(board: Board): Sea;
  canPass(fish: number, size: number): boolean;
  canEat(fish: number, size: number): boolean;
  findFood(sea: Sea, rules: Rules): Search;
  breakTie(food: Cell[], n: number): Cell;
  eat(sea: Sea, target: Cell, distance: number): void;
  grow(shark: Shark): void;
  stop(sea: Sea, lastSearch: Search): number;
}

// #region board
function placeShark(board: Board): Sea {
  const cells = [...board.cells];
  const start = cells.indexOf(SHARK_MARK);
  cells[start] = WATER; // The 9 is a position, not a fish.
  const shark = { cell: start, size: 2, eaten: 0 };
  const visited = new Visited(cells.length);
  return { n: board.n, cells, shark, time: 0, visited };
}
// #endregion

// #region passing
function canPass(fish: number, size: number): boolean {
  return fish <= size;
}

/** The cells up, left, right and down that are on the board. */
export function neighbours(cell: Cell, n: number): Cell[] {
  const row = rowOf(cell, n);
  const column = columnOf(cell, n);
  const cells: Cell[] = [];
  if (row > 0) cells.push(cell - n);
  if (column > 0) cells.push(cell - 1);
  if (column < n - 1) cells.push(cell + 1);
  if (row < n - 1) cells.push(cell + n);
  return cells;
}
// #endregion

// #region eating
function canEat(fish: number, size: number): boolean {
  return fish !== WATER && fish < size;
}
// #endregion

// #region distance
function findFood(sea: Sea, rules: Rules): Search {
  const { cells, shark, visited } = sea;
  const frontiers: Cell[][] = [];
  let frontier = [shark.cell];
  visited.clear();
  visited.add(shark.cell);
  while (frontier.length > 0) {
    frontiers.push(frontier);
    const food = frontier.filter((cell) =>
      rules.canEat(cells[cell], shark.size),
    );
    if (food.length > 0) return { frontiers, food };
    frontier = spread(sea, frontier, rules);
  }
  return { frontiers, food: [] };
}

/** The unvisited cells one step beyond this frontier. */
function spread(sea: Sea, frontier: Cell[], rules: Rules): Cell[] {
  const next: Cell[] = [];
  for (const from of frontier) {
    for (const cell of neighbours(from, sea.n)) {
      if (sea.visited.has(cell)) continue;
      if (!rules.canPass(sea.cells[cell], sea.shark.size)) continue;
      sea.visited.add(cell); // Now, or it could join twice.
      next.push(cell);
    }
  }
  return next;
}
// #endregion

// #region ties
function breakTie(food: Cell[], n: number): Cell {
  let best = food[0];
  for (const cell of food) {
    const higher = rowOf(cell, n) < rowOf(best, n);
    const sameRow = rowOf(cell, n) === rowOf(best, n);
    const furtherLeft = columnOf(cell, n) < columnOf(best, n);
    if (higher || (sameRow && furtherLeft)) best = cell;
  }
  return best;
}
// #endregion

// #region meal
function eat(sea: Sea, target: Cell, distance: number): void {
  sea.time += distance; // Eating itself takes no time.
  sea.cells[target] = WATER;
  sea.shark.cell = target;
}
// #endregion

// #region growth
function grow(shark: Shark): void {
  shark.eaten += 1;
  if (shark.eaten === shark.size) {
    shark.size += 1;
    shark.eaten = 0;
  }
}
// #endregion

// #region stopping
function stop(sea: Sea): number {
  return sea.time; // The search that found nothing is free.
}
// #endregion

export const RULES: Rules = {
  placeShark,
  canPass,
  canEat,
  findFood,
  breakTie,
  eat,
  grow,
  stop,
};
