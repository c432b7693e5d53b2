// The right search and a program's own, each as a picture.
import type { Frame } from '../../../problems/baby-shark/frame.ts';
import type { Rules } from '../../../problems/baby-shark/rules.ts';
import type { Board } from '../../../problems/baby-shark/sea.ts';
import { searchWholeBoard } from '../../../problems/baby-shark/techniques.ts';
import { traceBoard } from '../../../problems/baby-shark/trace.ts';
import type { Cell } from '../../../problems/grid.ts';
import { findMoment } from '../../../problems/trace.ts';

/** A program's search as far as it is drawn. A cell that is only marked has no distance. */
export interface SeenSearch {
  cells: [Cell, number | null][];
  queue: Cell[];
  /** The first cell that is wrong. */
  ringed?: Cell;
}

/** The board as a meal's search begins, and how far the shark is from each cell that it can reach. */
export function searchRightly(
  board: Board,
  rules: Rules,
  meal: number,
): { frame: Frame; distances: Map<Cell, number> } {
  const trace = traceBoard(board, rules);
  const frame = trace.frameAt(findMoment(trace, { chapter: meal, kind: 'frontier', depth: 0 }));
  const frontiers = searchWholeBoard(
    { ...rules.placeShark(board), cells: frame.cells, shark: frame.shark },
    rules,
  );
  return {
    frame,
    distances: new Map(frontiers.flatMap((ring, distance) => ring.map((cell) => [cell, distance]))),
  };
}

export function drawSearch(
  board: Board,
  rules: Rules,
  meal: number,
  search: SeenSearch,
  isTheirs: boolean,
): Frame {
  const { frame, distances } = searchRightly(board, rules, meal);
  const reach = Math.max(
    ...[...search.cells.map(([cell]) => cell), search.ringed ?? -1].map(
      (cell) => distances.get(cell) ?? 0,
    ),
  );
  const cells = isTheirs
    ? search.cells
    : [...distances].filter(([, distance]) => distance <= reach);
  return {
    ...frame,
    distances: new Map(cells.map(([cell, distance]) => [cell, distance ?? NaN])),
    frontier: isTheirs ? search.queue : [],
    queue: [],
    ringed: search.ringed,
  };
}
