/** A value of the program's, in any language. A string is the printed form of what has no other. */
export type Value =
  | number
  | boolean
  | string
  | null
  | Value[]
  | { type: string; items: Value[] }
  | { type: string; entries: [Value, Value][] }
  | { type: string; fields: Record<string, Value> };

/** By `scope:name`. A global's scope is empty, and what a function returns is called `return`. */
export type Variables = Record<string, Value>;

/** How a language writes values. */
export interface Notation {
  /** False, true and nothing. */
  words: [string, string, string];
  /** Brackets, where a record has a field's name too: `{}`, `.r = `. */
  list: string;
  record: string;
  field(name: string): string;
}

export const isCompound = (value?: Value): value is Value & object =>
  typeof value === 'object' && value !== null;

export function itemsOf(value?: Value): Value[] | undefined {
  if (!isCompound(value)) return undefined;
  return Array.isArray(value) ? value : 'items' in value ? value.items : undefined;
}

export const entriesOf = (value?: Value): [Value, Value][] | undefined =>
  isCompound(value) && !Array.isArray(value) && 'entries' in value ? value.entries : undefined;

/** Every plain value inside one, in order. */
export const flatten = (value: Value): Value[] =>
  isCompound(value)
    ? (itemsOf(value) ?? Object.values('fields' in value ? value.fields : {})).flatMap(flatten)
    : [value];

export function printValue(value: Value, notation: Notation): string {
  const { words, list, record, field } = notation;
  const print = (one: Value): string => printValue(one, notation);
  const within = ([open, close]: string, parts: string[]): string =>
    open + parts.join(', ') + close;
  if (typeof value === 'boolean' || value === null) return words[value === null ? 2 : +value];
  if (!isCompound(value)) return `${value}`;
  if (Array.isArray(value)) return within(list, value.map(print));
  if ('entries' in value)
    return within(
      '{}',
      value.entries.map((entry) => entry.map(print).join(': ')),
    );
  if ('fields' in value)
    return (
      value.type +
      within(
        record,
        Object.entries(value.fields).map(([name, one]) => field(name) + print(one)),
      )
    );
  const items = value.items.map(print);
  if (value.type === 'tuple') return within('()', items);
  return value.type === 'set' ? within('{}', items) : `${value.type}(${within(list, items)})`;
}
