import { BIGGEST_FISH, CONTEST_MAX_N } from '../../../problems/baby-shark/sea.ts';
import { SHARK_MARK, WATER, type Board } from '../../../problems/baby-shark/sea.ts';
import { columnOf, manhattan, range, rowOf, type Cell } from '../../../problems/grid.ts';
import type { Roll } from '../../../problems/random.ts';
import { between, draw, pick } from '../dice.ts';

/** Water, but for the shark and these fish of size 1. */
export function openSea(n: number, start: Cell, food: Cell[]): Board {
  const cells: number[] = range(n * n).map((cell) => (food.includes(cell) ? 1 : WATER));
  return { n, cells: cells.with(start, SHARK_MARK) };
}

/** Whether the choice between two cells is a hard one for a program that packs it in one key. */
export type Rivalry = (rowsApart: number, columnsApart: number) => boolean;

/**
 * The largest board, with two fish far apart: one `lead` steps nearer than the other, or tied.
 * A third lies further off, because with only two the order would not change the time.
 */
export function farRivals(roll: Roll, lead: number, areRivals: Rivalry): Board {
  const n = CONTEST_MAX_N;
  const everywhere = range(n * n);
  for (;;) {
    const [start, winner] = [roll(n * n), roll(n * n)];
    const reach = manhattan(start, winner, n) + lead;
    const losers = everywhere.filter(
      (cell) =>
        manhattan(start, cell, n) === reach &&
        areRivals(rowOf(cell, n) - rowOf(winner, n), columnOf(cell, n) - columnOf(winner, n)),
    );
    if (start === winner || losers.length === 0) continue;
    const loser = pick(roll, losers);
    const thirds = everywhere.filter(
      (cell) =>
        manhattan(start, cell, n) > reach &&
        manhattan(winner, cell, n) !== manhattan(loser, cell, n),
    );
    if (thirds.length > 0) return openSea(n, start, [winner, loser, pick(roll, thirds)]);
  }
}

/**
 * Just enough food to grow to `size`, give or take a meal, and then some fish one size smaller:
 * growing a meal early or late decides whether they are eaten.
 */
export function ladder(roll: Roll, size: number, spareMeals: number): Board {
  const meals = range(size - 2).flatMap((step) =>
    range(step + 2).map(() => between(roll, 1, Math.min(step + 1, BIGGEST_FISH))),
  );
  const food = spareMeals < 0 ? meals.slice(0, spareMeals) : meals;
  const prize = Math.min(size - 1, BIGGEST_FISH);
  const contents = [SHARK_MARK, ...food, ...range(spareMeals).map(() => 1), prize, prize];
  const n = Math.ceil(Math.sqrt(contents.length * 2));
  const cells: number[] = range(n * n).map(() => WATER);
  draw(roll, range(n * n), contents.length).forEach((cell, index) => {
    cells[cell] = contents[index];
  });
  return { n, cells };
}
