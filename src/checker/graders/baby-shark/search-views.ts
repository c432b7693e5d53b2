// Works out which variables are a program's table and queue, from one search of an open board.
import type { Board } from '../../../problems/baby-shark/sea.ts';
import { columnOf, manhattan, range, rowOf, type Cell } from '../../../problems/grid.ts';
import { takeApart } from '../../follow/parts.ts';
import type { RecordedStep } from '../../follow/recording.ts';
import { entriesOf, flatten, itemsOf, type Value } from '../../follow/values.ts';
import { BASES } from '../../follow/views.ts';

/** The shark is off every diagonal and the fish is far away, so a search here shows much. */
export const OPEN_BOARD: Board = {
  n: 5,
  cells: range(25).map((cell) => ({ 8: 9, 20: 1 })[cell] ?? 0),
};
const START = 8;
/** A table or a queue takes at least this many cells of it. */
const FEWEST_CELLS = 6;

const HUGE = 99;
/** On a wider board a distance could be huge, and the picture would be too small to read. */
export const WIDEST_BOARD = 9;

/** How to read a program's search. Each string is a path. */
export interface SearchView {
  base: number;
  table: string;
  /** If the table holds distances and not marks: what it holds for one step. */
  oneStep?: number;
  /** `columns` says which of an entry's numbers are its row, its column and any distance. */
  queue?: { path: string; columns: number[] };
  /** The row and column of the cell being tried. */
  tried?: string[];
}

/** A cell that the search has entered in its table. */
export interface Fill {
  cell: Cell;
  value: number;
  step: RecordedStep;
}

export function cellAt([row, column]: Value[], base: number, n: number): Cell | undefined {
  const [down, across] = [row, column].map((part) => (typeof part === 'number' ? part - base : -1));
  return Math.min(down, across) >= 0 && Math.max(down, across) < n ? down * n + across : undefined;
}

/** The cells that are not blank, in a grid, a map or a set. Blank is false, 0, below 0, or huge. */
export function readTable(
  value: Value | undefined,
  base: number,
  n: number,
): Map<Cell, number> | undefined {
  const rows = itemsOf(value);
  const keyed =
    entriesOf(value) ?? (Array.isArray(value) ? undefined : rows?.map((key) => [key, 1]));
  if (!keyed && !itemsOf(rows?.[base + n - 1])) return undefined;
  const cells = keyed
    ? keyed.map(([key, one]) => [
        flatten(key).length === 2 ? cellAt(flatten(key), base, n) : undefined,
        one,
      ])
    : range(n * n).map((cell) => [
        cell,
        itemsOf(rows?.[rowOf(cell, n) + base])?.[columnOf(cell, n) + base],
      ]);
  const filled = cells.filter(
    ([cell, one]) =>
      cell !== undefined && (one === true || (typeof one === 'number' && one > 0 && one < HUGE)),
  );
  return new Map(filled.map(([cell, one]) => [Number(cell), Number(one)]));
}

/** The writes to a table that fill one cell each, and the last step that emptied any. */
export function listFills(
  steps: RecordedStep[],
  path: string,
  base: number,
  n: number,
): [Fill[], RecordedStep?] {
  const fills: Fill[] = [];
  let last: Map<Cell, number> | undefined;
  let lastValue: Value | undefined;
  let cleared: RecordedStep | undefined;
  for (const step of steps) {
    const value = takeApart(step.variables).get(path);
    const table = value === lastValue ? undefined : readTable(value, base, n);
    if (!table) continue;
    const [change, another] = [...table].filter(([cell, one]) => last?.get(cell) !== one);
    if (change && !another) fills.push({ cell: change[0], value: change[1], step });
    if (last && table.size < last.size) cleared = step;
    [last, lastValue] = [table, value];
  }
  return [fills, cleared];
}

/** What has joined a list, each entry as its numbers, with the step at which it did. */
export function listEntries(steps: RecordedStep[], path: string): [Value[], RecordedStep][] {
  let last: string[] = [];
  return steps.flatMap((step) => {
    const items = itemsOf(takeApart(step.variables).get(path))?.map(flatten);
    const fresh = items?.filter((item) => !last.includes(`${item}`)) ?? [];
    last = items?.map(String) ?? last;
    return fresh.map((item): [Value[], RecordedStep] => [item, step]);
  });
}

const { n } = OPEN_BOARD;
/** Across the edge too, which a twist or a negative index may join. */
const touch = (a: Cell, b: Cell): boolean =>
  [rowOf, columnOf].every((partOf) =>
    [0, 1, n - 1].includes(Math.abs(partOf(a, n) - partOf(b, n))),
  );

/** A search spreads: each cell that it takes touches the start, or one that it took before. */
function spreads(cells: (Cell | undefined)[]): boolean {
  const first = [...new Set(cells)].slice(0, FEWEST_CELLS + 2);
  const touches = (cell: Cell | undefined, at: number): boolean =>
    cell !== undefined &&
    [START, ...first.slice(0, at)].some((other) => touch(cell, other ?? START));
  return first.length >= FEWEST_CELLS && first.every(touches);
}

function findQueue(steps: RecordedStep[], paths: string[], base: number): SearchView['queue'] {
  for (const path of paths) {
    const entries = listEntries(steps, path).map(([entry]) => entry);
    const [first = []] = entries;
    const columns = [rowOf(START, n), columnOf(START, n)].map((part) =>
      first.lastIndexOf(part + base),
    );
    if (
      first.length > 5 ||
      !spreads(
        entries.map((entry) =>
          cellAt(
            columns.map((at) => entry[at]),
            base,
            n,
          ),
        ),
      )
    )
      continue;
    const distance = first.findIndex(
      (one, at) => !columns.includes(at) && one === 0 && entries[1][at] === 1,
    );
    return { path, columns: distance < 0 ? columns : [...columns, distance] };
  }
  return undefined;
}

/** `steps` are those of a run on the open board. A table of distances is better than one of marks. */
export function findSearchView(steps: RecordedStep[]): SearchView | undefined {
  const paths = [
    ...new Set(
      steps.flatMap(({ variables }) =>
        [...takeApart(variables)]
          .filter(([, value]) => itemsOf(value) ?? entriesOf(value))
          .map(([path]) => path),
      ),
    ),
  ];
  const views = paths.flatMap((table) =>
    BASES.flatMap((base): SearchView[] => {
      const fills = listFills(steps, table, base, n)[0].slice(0, 2 * FEWEST_CELLS);
      const moves = fills.filter(({ cell }) => cell !== START);
      // Read from the wrong base, its first cells would lie round another cell than the start.
      const isCentred =
        moves.slice(0, 4).filter(({ cell }) => manhattan(cell, START, n) === 1).length >= 3;
      if (!isCentred || !spreads(fills.map(({ cell }) => cell))) return [];
      const tried = [rowOf, columnOf].map((partOf) =>
        [...takeApart(moves[0].step.variables).keys()].find((path) =>
          moves.every(
            ({ cell, step }) => takeApart(step.variables).get(path) === partOf(cell, n) + base,
          ),
        ),
      );
      const oneStep = moves.some(({ value }) => value !== moves[0].value)
        ? moves[0].value
        : undefined;
      return [
        {
          base,
          table,
          oneStep,
          tried: tried.every((path) => path !== undefined) ? tried : undefined,
        },
      ];
    }),
  );
  const view = views.find(({ oneStep }) => oneStep) ?? views[0];
  return (
    view && {
      ...view,
      queue: findQueue(
        steps,
        paths.filter((path) => path !== view.table),
        view.base,
      ),
    }
  );
}
