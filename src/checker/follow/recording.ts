// What a runtime reports of a watched run.
import type { Runner, Watch } from '../runner.ts';

/** A value of the program's. A string is the printed form of anything that has no other. */
export type Value =
  | number
  | boolean
  | string
  | Value[]
  | { type: string; items: Value[] }
  | { type: string; entries: [Value, Value][] }
  | { type: string; fields: Record<string, Value> };

interface Stored {
  index: number;
  line: number;
  /** The line that ran before it in the same call, or 0. */
  after: number;
  /** The function that it is in, or nothing at the top level. */
  scope: string;
  isReturn: boolean;
  /** The places in the program that this is a visit to. A loop is one on entry, and one each time round. */
  sites: string[];
}

/** By `scope:name`. What a function returns is called `return`. */
export type Variables = Record<string, Value>;
export type RecordedStep = Stored & { variables: Variables };

export interface Recording {
  steps: RecordedStep[];
  /** How many steps it took, recorded or not. */
  length: number;
  isCut: boolean;
  /** The sites with more than `mostVisits`. */
  busy: string[];
  stdout: string;
}

/** As it is sent: each value once, and for each step only what changed. -1 stands for gone. */
interface Packed extends Omit<Recording, 'steps' | 'stdout'> {
  values: Value[];
  steps: (Stored & { changes: Record<string, number> })[];
}

/** Nothing, if the run ran out of time or its runtime gave out. */
export async function record(
  run: Runner,
  input: string,
  timeLimit: number,
  watch: Watch,
): Promise<Recording | undefined> {
  const { recording, stdout, ending } = await run(input, timeLimit, { watch });
  if (!recording) return undefined;
  const { values, steps, ...rest }: Packed = JSON.parse(recording);
  let variables: Variables = {};
  const unpacked = steps.map(({ changes, ...step }) => {
    const changed = Object.entries(changes).map(([name, index]) => [name, values[index]]);
    const all = Object.entries({ ...variables, ...Object.fromEntries(changed) });
    variables = Object.fromEntries(all.filter(([, value]) => value !== undefined)) as Variables;
    return { ...step, variables };
  });
  return { ...rest, isCut: rest.isCut || ending !== 'finished', steps: unpacked, stdout };
}

export function itemsOf(value: Value): Value[] | undefined {
  if (typeof value !== 'object') return undefined;
  return Array.isArray(value) ? value : 'items' in value ? value.items : undefined;
}

export function entriesOf(value: Value): [Value, Value][] | undefined {
  if (typeof value !== 'object' || Array.isArray(value)) return undefined;
  return 'entries' in value ? value.entries : undefined;
}

/** A value much as Python prints it. */
export function printValue(value: Value): string {
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  if (typeof value !== 'object') return `${value}`;
  if (Array.isArray(value)) return `[${value.map(printValue).join(', ')}]`;
  if ('entries' in value)
    return `{${value.entries.map((entry) => entry.map(printValue).join(': ')).join(', ')}}`;
  if ('fields' in value) {
    const fields = Object.entries(value.fields).map(([name, one]) => `${name}=${printValue(one)}`);
    return `${value.type}(${fields.join(', ')})`;
  }
  const items = value.items.map(printValue).join(', ');
  if (value.type === 'tuple') return `(${items})`;
  return value.type === 'set' && items ? `{${items}}` : `${value.type}([${items}])`;
}
