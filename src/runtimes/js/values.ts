import type { Value } from '../../checker/follow/values.ts';
import type { Plan } from '../probes/plan.ts';
import type { Run } from '../sandbox/run.ts';

const [LONGEST, DEEPEST] = [300, 6];

function simplify(value: unknown, depth = 0): Value {
  if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return value as Value;
  if (typeof value === 'string') return `'${value.slice(0, LONGEST)}'`;
  if (typeof value === 'bigint') return Number(value);
  if (typeof value !== 'object') return typeof value === 'function' ? '…' : String(value);
  if (depth === DEEPEST) return '…';
  const inner = (one: unknown): Value => simplify(one, depth + 1);
  const listItems = (): unknown[] => Array.from(value as Iterable<unknown>).slice(0, LONGEST);
  if (value instanceof Map)
    return {
      type: 'map',
      entries: (listItems() as unknown[][]).map(([key, one]) => [inner(key), inner(one)]),
    };
  if (value instanceof Set) return { type: 'set', items: listItems().map(inner) };
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return listItems().map(inner);
  const fields = Object.entries(value).filter(([, one]) => typeof one !== 'function');
  const type = value.constructor === Object ? '' : `${value.constructor?.name} `;
  return { type, fields: Object.fromEntries(fields.map(([name, one]) => [name, inner(one)])) };
}

/** What `probes.ts` makes a program call. */
export const createProbe =
  (run: Run, { sites }: Plan) =>
  (index: number, listReaders: () => (() => unknown)[]): void => {
    const { names, ...place } = sites[index];
    if (!run.reach(place.site)) return;
    const texts = listReaders().flatMap((read, at): [string, string][] => {
      try {
        return [[names[at], JSON.stringify(simplify(read()))]];
      } catch {
        return [];
      }
    });
    run.recorder?.see(place, texts);
  };
