// Ways of reading a program's values as a number or a place.
import { ownerOf, type Parts } from './parts.ts';
import { isCompound, itemsOf, type Value } from './values.ts';

/** One reading of some of a program's values. */
export interface View {
  /** The same for the same reading of the same paths. */
  id: string;
  paths: string[];
  /** As a milestone's value would be written, on a board of this side. */
  read(parts: Parts, side: number, chapter: number): string | undefined;
  /** Which way of reading a single value it is. */
  reading?: string;
  /** For a place: what the first row is called. */
  base?: number;
  /** The same with its row and column changing places. */
  mirror?(): View;
}

/** Lists the views under which something in `parts` has the value that is `wanted`. */
export type Proposer = (parts: Parts, wanted: string, side: number, chapter: number) => View[];

/** By name: ways of reading one value. */
export type Readings = Record<
  string,
  (value: Value, side: number, chapter: number) => string | undefined
>;

/** Most programs count rows and columns from 0, and the rest from 1. */
export const BASES = [0, 1];

export function proposeAmong(readings: Readings): Proposer {
  const names = Object.keys(readings);
  // Recordings share unchanged values between steps, so each is read once.
  const known = new WeakMap<object, Record<string, (string | undefined)[]>>();
  function readEveryWay(value: Value, side: number, chapter: number): (string | undefined)[] {
    const read = (): (string | undefined)[] =>
      names.map((name) => readings[name](value, side, chapter));
    if (!isCompound(value)) return read();
    const kept = known.get(value) ?? {};
    known.set(value, kept);
    return (kept[`${side} ${chapter}`] ??= read());
  }
  const makeView = (path: string, name: string): View => ({
    id: `${path} ${name}`,
    paths: [path],
    reading: name,
    read: (parts, side, chapter) =>
      parts.has(path) ? readings[name](parts.get(path) ?? null, side, chapter) : undefined,
  });
  return (parts, wanted, side, chapter) => {
    const views: View[] = [];
    for (const [path, value] of parts)
      readEveryWay(value, side, chapter).forEach(
        (one, at) => one === wanted && views.push(makeView(path, names[at])),
      );
    return views;
  };
}

export const readNumber = (value: Value): string | undefined =>
  Number.isInteger(value) ? `${value}` : undefined;

/** A place is written `row,column`, from 0. It may be off the board. */
export const readPlace = (place: string): number[] => place.split(',').map(Number);

export const namePlace = (place: string): string => `(${readPlace(place).map((part) => part + 1)})`;

function findMark(value: Value, mark: number, base: number): string | undefined {
  const places = (itemsOf(value) ?? []).flatMap((row, r) =>
    (itemsOf(row) ?? []).flatMap((cell, c) => (cell === mark ? [`${r - base},${c - base}`] : [])),
  );
  return places.length === 1 ? places[0] : undefined;
}

function viewPair(paths: string[], base: number): View {
  return {
    id: `${paths} from ${base}`,
    paths,
    base,
    mirror: () => viewPair(paths.toReversed(), base),
    read(parts) {
      const pair = paths.map((path) => parts.get(path));
      return pair.every(Number.isInteger)
        ? `${pair.map((part) => Number(part) - base)}`
        : undefined;
    },
  };
}

/** Two numbers that belong together, one number for the cell, or a board with `mark` in one cell. */
export function proposePlaces(mark?: number): Proposer {
  const unpack = (value: Value, width: number, base = 0): string | undefined =>
    typeof value === 'number' && value >= 0
      ? `${Math.floor(value / width) - base},${(value % width) - base}`
      : undefined;
  const readings: Readings = { cell: (value, side) => unpack(value, side) };
  for (const base of BASES) readings[`hundreds from ${base}`] = (value) => unpack(value, 100, base);
  if (mark)
    for (const base of BASES)
      readings[`mark from ${base}`] = (value) => findMark(value, mark, base);
  const proposeSingles = proposeAmong(readings);

  return (parts, wanted, side, chapter) => {
    const pairs = BASES.flatMap((base) => {
      const [rows, columns] = readPlace(wanted).map((number) =>
        [...parts.keys()].filter((path) => parts.get(path) === number + base),
      );
      return rows.flatMap((row) =>
        columns
          .filter((column) => column !== row && ownerOf(column) === ownerOf(row))
          .map((column) => viewPair([row, column], base)),
      );
    });
    return [...pairs, ...proposeSingles(parts, wanted, side, chapter)];
  };
}
