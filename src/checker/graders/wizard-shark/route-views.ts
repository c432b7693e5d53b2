// Ways of reading a program's value as the route that it chose, or as the smell.
import memoizeOne from 'memoize-one';
import { CELLS, SIDE } from '../../../problems/wizard-shark/tank.ts';
import { entriesOf, flatten, isCompound, itemsOf, type Value } from '../../follow/values.ts';
import { BASES, type Readings } from '../../follow/views.ts';

/** What programs call up, left, down and right. */
const STEP_NAMES = ['1234', '0123', '2064', '3175'];

/** A route as its digits, from a list or a string of its steps, or a number made of them. */
function readSteps(value: Value, names: string): string | undefined {
  if (isCompound(value) && (itemsOf(value)?.length ?? 9) > 4) return undefined;
  const text = flatten(value).join('').replace(/['"]/g, '');
  const steps = typeof value === 'number' ? text.padStart(3, '0') : text;
  const digits = [...steps].map((step) => names.indexOf(step) + 1);
  return [3, 4].includes(digits.length) && !digits.includes(0) ? digits.join('') : undefined;
}

export const STEP_READINGS: Readings = {
  ...Object.fromEntries(
    STEP_NAMES.map((names) => [names, (value: Value) => readSteps(value, names)]),
  ),
  'base 4': (value) =>
    typeof value === 'number' ? readSteps(Number(value.toString(4)), '0123') : undefined,
};

function readCells(places: Value[], base: number): number[] | undefined {
  const pairs = places.map((place) => flatten(place).map((part) => Number(part) - base));
  const isOnGrid = pairs.every(
    (pair) => pair.length === 2 && pair.every((part) => part >= 0 && part < SIDE),
  );
  return isOnGrid ? pairs.map(([row, column]) => row * SIDE + column) : undefined;
}

/** A route as the cells that it enters. */
export const CELL_READINGS: Readings = Object.fromEntries(
  BASES.map((base) => [
    base,
    (value: Value) =>
      [3, 4].includes(itemsOf(value)?.length ?? 0)
        ? readCells(itemsOf(value) ?? [], base)?.join()
        : undefined,
  ]),
);

const NEVER = -99;

/** Each cell's number, from a grid or a map. A set's members have 1. */
export function readTable(value: Value, base: number): Value[] | undefined {
  const rows = itemsOf(value);
  const entries =
    entriesOf(value) ?? (rows && !Array.isArray(value) ? rows.map((key) => [key, 1]) : undefined);
  if (entries) {
    const cells = readCells(
      entries.map(([key]) => key),
      base,
    );
    return cells && CELLS.map((cell) => entries[cells.indexOf(cell)]?.[1] ?? NEVER);
  }
  const table = CELLS.map((cell) =>
    rows?.length === CELLS.length
      ? rows[cell]
      : itemsOf(rows?.[Math.floor(cell / SIDE) + base])?.[(cell % SIDE) + base],
  );
  return table.every((one) => typeof one === 'number') ? table : undefined;
}

/** All the readings from one base are tried on a value in turn. */
const readLatest = memoizeOne(readTable);

export const printSmell = (smell: boolean[]): string => smell.map(Number).join('');

/** A cell holds a timer, or the round in which its smell began or will end, counted from 0 or 1. */
export const SMELL_READINGS: Readings = {};
for (const base of BASES) {
  const add = (name: string, smells: (number: number, round: number) => boolean): unknown =>
    (SMELL_READINGS[`${name} from ${base}`] = (value, _, round) => {
      const table = isCompound(value) ? readLatest(value, base) : undefined;
      return table && printSmell(table.map((one) => smells(Number(one), round)));
    });
  add('timer', (timer) => timer > 0);
  for (const lead of [-2, -1, 0, 1, 2]) {
    add(`round ${lead}`, (stamp, round) => stamp >= round + lead);
    add(`round ${lead} or blank`, (stamp, round) => stamp > 0 && stamp >= round + lead);
  }
}
