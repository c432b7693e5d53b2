// Ways of reading a program's value as the fish: lists or counters, in grids, dicts or objects.
import { DIRECTIONS, noFish, SIDE, type Counts } from '../../../problems/wizard-shark/tank.ts';
import { entriesOf, flatten, isCompound, itemsOf, type Value } from '../../follow/values.ts';
import { BASES, type Readings } from '../../follow/views.ts';

/**
 * A value is first flattened into rows: the indexes and keys on the way down, then what is found
 * there. A shape says what each column is: row, column, place (both in one), direction, number of
 * fish, or nothing that matters. So `counts[r][c][d]` is `rcdn`, and a list of triples is `_rcd`.
 */
const SHAPES = {
  indexed: ['rcdn', 'rc_d', 'pdn', 'p_d', 'drcn'],
  records: ['_rcd', '_rcdn', '_rcd_', '__rcd', '_pd', 'rc_d', 'rc_dn', 'rc_d_', 'rc___d'],
};
type Mode = keyof typeof SHAPES;

const COUNTERS = SIDE * SIDE * DIRECTIONS.length;

const isNumber = (value: Value): boolean => ['number', 'boolean'].includes(typeof value);

/** In `records` mode, a flat list of numbers is one row, not a row for each. */
function listRows(value: Value, mode: Mode): number[][] {
  if (!isCompound(value)) return isNumber(value) ? [[Number(value)]] : [];
  const under = (keys: Value[], inner: Value): number[][] =>
    listRows(inner, mode).map((row) => [...keys.map(Number), ...row]);
  const entries = entriesOf(value);
  if (entries) return entries.flatMap(([key, inner]) => under(flatten(key), inner));
  if ('fields' in value) return [flatten(value).filter(isNumber).map(Number)];
  const items = itemsOf(value) ?? [];
  // All the counters in one list, as C prints them.
  if (mode === 'indexed' && items.length === COUNTERS && items.every(isNumber))
    return items.map((count, index) => [index >> 3, index % 8, Number(count)]);
  const isRecord = items.some(isNumber) && flatten(value).every(isNumber);
  if (mode === 'records' && isRecord) return [flatten(value).map(Number)];
  return items.flatMap((inner, index) => under([index], inner));
}

/** Fish are written `cell.direction:count`, in order. */
export function printFish(fish: Counts): string {
  const groups = fish.flatMap((counts, cell) =>
    counts.flatMap((count, direction) => (count ? [`${cell}.${direction}:${count}`] : [])),
  );
  return groups.join(' ');
}

export function readFish(text: string): Counts {
  const fish = noFish();
  for (const [, cell, direction, count] of text.matchAll(/(\d+)\.(\d):(-?\d+)/g))
    fish[+cell][+direction] = BigInt(count);
  return fish;
}

function readRows(
  rows: number[][],
  shape: string,
  base: number,
  firstDirection: number,
): string | undefined {
  if (rows.length > 0 && !rows.some(({ length }) => length === shape.length)) return undefined;
  const [r, c, p, d, n] = [...'rcpdn'].map((letter) => shape.indexOf(letter));
  const fish = noFish();
  for (const row of rows) {
    // A shorter row is a wall round the grid.
    if (row.length < shape.length || row[n] === 0) continue;
    // A ninth counter is padding, or the cell's smell.
    if (['rcdn', 'pdn'].includes(shape) && row[d] === (firstDirection ? 0 : 8)) continue;
    const [down, across] =
      p < 0
        ? [row[r] - base, row[c] - base]
        : [Math.floor((row[p] - base) / SIDE), (row[p] - base) % SIDE];
    const isOnGrid = Math.min(down, across) >= 0 && Math.max(down, across) < SIDE;
    if (row.length > shape.length || !isOnGrid || !row.every(Number.isInteger)) return undefined;
    const direction = (((row[d] - firstDirection) % 8) + 8) % DIRECTIONS.length;
    fish[down * SIDE + across][direction] += BigInt(row[n] ?? 1);
  }
  return printFish(fish);
}

const VIEWS = Object.entries(SHAPES).flatMap(([mode, shapes]) =>
  shapes.flatMap((shape) =>
    BASES.flatMap((base) => BASES.map((first) => ({ mode: mode as Mode, shape, base, first }))),
  ),
);

// Recordings share unchanged values between steps, so each is read once.
const known = new WeakMap<object, (string | undefined)[]>();

function readEveryWay(value: Value & object): (string | undefined)[] {
  const rows = { indexed: listRows(value, 'indexed'), records: listRows(value, 'records') };
  const readings = VIEWS.map(({ mode, shape, base, first }) =>
    readRows(rows[mode], shape, base, first),
  );
  known.set(value, readings);
  return readings;
}

export const FISH_READINGS: Readings = Object.fromEntries(
  VIEWS.map((view, index) => [
    Object.values(view).join(' '),
    (value: Value) =>
      isCompound(value) ? (known.get(value) ?? readEveryWay(value))[index] : undefined,
  ]),
);

/** The count of one group of fish that is wrong; if it can, one that should not be there. */
export function findWrongGroup(right: string, seen: string): (value?: string) => unknown {
  const [should, has] = [right, seen].map((text) => readFish(text).flat());
  const extra = has.findIndex((count, index) => count > should[index]);
  const group = extra < 0 ? has.findIndex((count, index) => count !== should[index]) : extra;
  return (value = '') => readFish(value).flat()[group];
}
