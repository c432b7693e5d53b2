import type { Cell } from '../grid.ts';

export const WATER = 0;
export const SHARK_MARK = 9;
export const BIGGEST_FISH = 6;
export const CONTEST_MAX_N = 20;

/** The input: n×n numbers in reading order. */
export interface Board {
  n: number;
  cells: readonly number[];
}

export interface Shark {
  cell: Cell;
  size: number;
  /** Meals since it last grew. */
  eaten: number;
}

/** Everything that changes during a run. */
export interface Sea {
  n: number;
  cells: number[];
  shark: Shark;
  time: number;
  visited: Visited;
}

export interface Search {
  /** `frontiers[d]` holds the cells exactly d steps from the shark, in the order found. */
  frontiers: Cell[][];
  /** The edible fish in the last frontier; none if the search ran out of cells. */
  food: Cell[];
}

/** A set of cells that empties in one step, so a short search never pays for a big board. */
export class Visited {
  private stamps: number[];
  private current = 1;

  constructor(cellCount: number) {
    this.stamps = new Array<number>(cellCount).fill(0);
  }

  clear(): void {
    this.current += 1;
  }

  add(cell: Cell): void {
    this.stamps[cell] = this.current;
  }

  has(cell: Cell): boolean {
    return this.stamps[cell] === this.current;
  }
}
