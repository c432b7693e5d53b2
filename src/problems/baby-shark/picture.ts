import type { MessageKey } from '../../i18n/keys.ts';
import type { Cell } from '../grid.ts';
import type { Step } from '../trace.ts';
import type { Outcome, Shark, Way } from './sea.ts';

/** `stop` comes where a path would, so that a run which stops lines up with one that swims on. */
export const KINDS = [
  'start',
  'frontier',
  'cell',
  'scan',
  'tie-size',
  'tie-row',
  'tie-column',
  'stop',
  'path',
  'eat',
  'grow',
] as const;
export type Kind = (typeof KINDS)[number];

/** What a cell is to the shark at its current size. */
export type Look = 'water' | 'food' | 'passable' | 'wall';

export interface Status extends Shark {
  time: number;
}

/** One stay in the queue. */
export interface Entry {
  cell: Cell;
  distance: number;
  /** How many joined before it in this search. */
  place: number;
}

/** One thing that a search does: `from` leaves the queue, or looks one way, at `to`. */
export interface Probe {
  outcome: Outcome;
  from: Cell;
  way?: Way;
  to?: Cell;
  /** Whether the search took `to` for the food that it is looking for. */
  isFood?: boolean;
}

/** Everything needed to draw one step. */
export interface Picture {
  step: Step<Kind>;
  n: number;
  cells: number[];
  looks: Look[];
  shark: Status;
  /** The name of what the shark's `eaten` counts. */
  countName: MessageKey;
  /** The distance of every cell that this search has reached so far; NaN if it is only marked. */
  distances: Map<Cell, number>;
  frontier: Cell[];
  /** The cells one step further that have joined the queue so far. */
  nextFrontier: Cell[];
  queue: Entry[];
  /** The entry that has left the queue, while its neighbours are tried. */
  popped?: Entry;
  probe?: Probe;
  /** The cells that this step adds to the queue, each with the cell that it was reached from. */
  arrivals: Map<Cell, Cell>;
  /** The cell that a scan of the table has come to. */
  scanned?: Cell;
  /** The first wrong cell of a reader's own search. */
  ringed?: Cell;
  /** Walls that the frontier has just run into. */
  bumped: Cell[];
  /** The nearest edible fish, and those of them that the tie-break has not yet dropped. */
  candidates: Cell[];
  remaining: Cell[];
  /** From where the shark began this turn to its target, both included. */
  path: Cell[];
  /** The size of the fish that has just been eaten. */
  meal?: number;
}
