// The places in a program's variables where a shark or its fish might be kept.
import { entriesOf, isCompound, itemsOf, type Value, type Variables } from './values.ts';

const DEEPEST = 3;
/** A longer list is a collection, not a record such as `[row, column, size]`. */
const LONGEST_RECORD = 5;

/** The fields, named entries or first few items of a value, each with what follows its owner's name. */
function listMembers(value: Value): [string, Value][] {
  if (!isCompound(value)) return [];
  const items = itemsOf(value);
  if (items) {
    const longest = items.every((item) => !isCompound(item)) ? LONGEST_RECORD : 3;
    return items.length > longest ? [] : items.map((item, index) => [`[${index}]`, item]);
  }
  if ('fields' in value)
    return Object.entries(value.fields).map(([name, one]) => [`.${name}`, one]);
  return (entriesOf(value) ?? []).flatMap(([key, one]) =>
    typeof key === 'string' ? [[`[${key}]`, one]] : [],
  );
}

/** For a 4×4 grid whose cells all have the same members, a grid of each member. It may be padded, or flat. */
function listLayers(value: Value): [string, Value][] {
  const items = itemsOf(value) ?? [];
  const isFlat = items.length === 16;
  const rows = isFlat ? [items] : items.map((row) => itemsOf(row) ?? []);
  if (
    !isFlat &&
    (rows.length < 4 || rows.length > 6 || rows.some(({ length }) => length !== rows.length))
  )
    return [];
  const grid = rows.map((row) => row.map((cell) => new Map(listMembers(cell))));
  return [...grid[grid.length >> 1][1].keys()].map((name) => {
    const layer = grid.map((row) => row.map((cell) => cell.get(name) ?? null));
    return isFlat ? [`[…]${name}`, layer[0]] : [`[…][…]${name}`, layer];
  });
}

// Recordings share unchanged values between steps, so each is taken apart once.
const knownParts = new WeakMap<object, [string, Value][]>();

function listParts(value: Value, depth: number): [string, Value][] {
  if (!isCompound(value) || depth === 0) return [['', value]];
  const known = depth === DEEPEST && knownParts.get(value);
  if (known) return known;
  const inner = listMembers(value).flatMap(([name, member]) =>
    listParts(member, depth - 1).map(([rest, part]): [string, Value] => [name + rest, part]),
  );
  const parts: [string, Value][] = [['', value], ...inner, ...listLayers(value)];
  if (depth === DEEPEST) knownParts.set(value, parts);
  return parts;
}

/** By path, as in `main:shark.row`. */
export type Parts = Map<string, Value>;

const knownSteps = new WeakMap<Variables, Parts>();

export function takeApart(variables: Variables): Parts {
  const known = knownSteps.get(variables);
  if (known) return known;
  const parts: Parts = new Map();
  knownSteps.set(variables, parts);
  for (const [name, value] of Object.entries(variables))
    for (const [rest, part] of listParts(value, DEEPEST)) parts.set(name + rest, part);
  return parts;
}

/** What a path is a member of; for a whole variable, its scope. */
export const ownerOf = (path: string): string => path.replace(/[:.[][^:.[]*$/, '');

/** As the reader would write it. */
export function printPath(path: string): string {
  const [, scope, rest] = /^(.*?):(.*)$/.exec(path) ?? [];
  return rest.replace(/^return\b/, `${scope}()`);
}
