import { columnOf, rowOf, type Cell } from '../grid.ts';
import { withReason, type Reasoned } from '../reason.ts';
import { SHARK_MARK, Visited, WATER, WAYS } from './sea.ts';
import type { Board, Sea, Search, Shark, Way } from './sea.ts';
import { LEFTMOST, TOPMOST, type TieTest } from './ties.ts';

type Sizes = [fish: number, size: number];

export interface Rules {
  placeShark(board: Board): Sea;
  beside(cell: Cell, way: Way, n: number): Cell | undefined;
  canPass: Reasoned<(...sizes: Sizes) => boolean, Sizes>;
  canEat: Reasoned<(...sizes: Sizes) => boolean, Sizes>;
  findFood(sea: Sea, rules: Rules): Search;
  breakTie(food: Cell[], board: Board): Cell;
  /** What `breakTie` compares, in order. */
  tieTests: readonly TieTest[];
  eat(sea: Sea, target: Cell, distance: number): void;
  /** Its reason is a step's caption, or the name of what `eaten` counts. */
  grow: Reasoned<
    (shark: Shark, fish: number) => void,
    [about: 'eat' | 'grow' | 'count' | 'status']
  >;
  stop(sea: Sea, lastSearch: Search): number;
}

// #region STEPS
// Changes of row and column: up, left, right, down.
export const STEPS = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];
// #endregion

// #region board
function placeShark(board: Board): Sea {
  const cells = [...board.cells];
  // @find
  const start = cells.indexOf(SHARK_MARK);
  // The 9 is a position, not a fish.
  // @erase
  cells[start] = WATER;
  const shark = { cell: start, size: 2, eaten: 0 };
  const visited = new Visited(cells.length);
  return { n: board.n, cells, shark, time: 0, visited };
}
// #endregion

// #region passing
function canPass(fish: number, size: number): boolean {
  // @can-pass
  return fish <= size;
}

/** The cell one step this way, if it is on the board. */
function beside(cell: Cell, way: Way, n: number): Cell | undefined {
  const row = rowOf(cell, n) + STEPS[way][0];
  const column = columnOf(cell, n) + STEPS[way][1];
  const isInside = row >= 0 && row < n && column >= 0 && column < n;
  return isInside ? row * n + column : undefined;
}
// #endregion

/** The cells up, left, right and down that are on the board. */
export function neighbours(cell: Cell, n: number, rules: Rules): Cell[] {
  return WAYS.map((way) => rules.beside(cell, way, n)).filter(
    (next) => next !== undefined,
  );
}

// #region eating
function canEat(fish: number, size: number): boolean {
  // @can-eat
  return fish !== WATER && fish < size;
}
// #endregion

// #region distance queue
function findFood(sea: Sea, rules: Rules): Search {
  // "watch" only tells the figure what is happening.
  const { n, cells, shark, visited, watch } = sea;
  const isFood = (cell: Cell): boolean => rules.canEat(cells[cell], shark.size);
  visited.clear();
  // @begin
  visited.add(shark.cell, 0);
  // @begin
  const queue = [shark.cell];
  const frontiers = [[shark.cell]];
  const food = queue.filter(isFood);
  // @loop
  for (let head = 0; head < queue.length; head++) {
    // @pop
    const from = queue[head];
    const distance = visited.distanceTo(from);
    // Stop once every cell this near has been found.
    // @enough
    if (food.length > 0 && distance === frontiers.length - 1) break;
    watch?.('pop', from);
    // @way
    for (const way of WAYS) {
      const cell = rules.beside(from, way, n);
      // @edge
      if (cell === undefined) {
        watch?.('edge', from, way);
        // @seen
      } else if (visited.has(cell)) {
        watch?.('seen', from, way);
        // @wall
      } else if (!rules.canPass(cells[cell], shark.size)) {
        watch?.('wall', from, way);
      } else {
        // @mark
        visited.add(cell, distance + 1);
        // @push
        queue.push(cell);
        // @food
        if (isFood(cell)) food.push(cell);
        (frontiers[distance + 1] ??= []).push(cell);
        watch?.('push', from, way, isFood(cell));
      }
    }
  }
  return { frontiers, food };
}
// #endregion

// #region ties
function breakTie(food: Cell[], { n }: Board): Cell {
  let best = food[0];
  for (const cell of food) {
    const higher = rowOf(cell, n) < rowOf(best, n);
    const sameRow = rowOf(cell, n) === rowOf(best, n);
    const furtherLeft = columnOf(cell, n) < columnOf(best, n);
    // @tie
    if (higher || (sameRow && furtherLeft)) best = cell;
  }
  return best;
}
// #endregion

// #region meal
function eat(sea: Sea, target: Cell, distance: number): void {
  // Eating itself takes no time.
  // @clock
  sea.time += distance;
  // @eat
  sea.cells[target] = WATER;
  sea.shark.cell = target;
}
// #endregion

// #region growth
function grow(shark: Shark): void {
  shark.eaten += 1;
  if (shark.eaten === shark.size) {
    // @grow
    shark.size += 1;
    // @restart
    shark.eaten = 0;
  }
}
// #endregion

// #region stopping
function stop(sea: Sea): number {
  return sea.time; // The search that found nothing is free.
}
// #endregion

const GROWTH_WORDS = {
  eat: 'baby.step.eat',
  grow: 'baby.step.grow',
  count: 'baby.meals',
  status: 'baby.does.eat',
} as const;

export const RULES: Rules = {
  placeShark,
  beside,
  canPass: withReason(canPass, (fish, size) =>
    canPass(fish, size) ? 'baby.cell.push' : 'baby.cell.wall',
  ),
  canEat: withReason(canEat, () => 'baby.cell.food'),
  findFood,
  breakTie,
  tieTests: [TOPMOST, LEFTMOST],
  eat,
  grow: withReason(grow, (about) => GROWTH_WORDS[about]),
  stop,
};
