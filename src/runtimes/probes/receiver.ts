// Hears a compiled program's probes. `cpp/probe.h` and `java/library/Probe.java` call it.
import type { Value } from '../../checker/follow/values.ts';
import type { Run } from '../sandbox/run.ts';
import type { Plan } from './plan.ts';

/** What `put` is given, by its number. The kinds from `list` on hold what follows, up to an `end`. */
const KINDS = [
  'number',
  'boolean',
  'character',
  'nothing',
  'unknown',
  'end',
  'list',
  'tuple',
  'map',
  'set',
  'text',
  'record',
] as const;

export interface Receiver {
  /** The width of table to show, or 0 if this step's variables are not wanted. */
  reach(site: number): number;
  put(kind: number, number: number): void;
}

export function receiveProbes(getRun: () => Run, { sites, shapes }: Plan): Receiver {
  let site = sites[0];
  /** The values that are not yet closed. The first holds the site's variables. */
  let open: { kind: string; number: number; items: Value[] }[] = [];

  function close({ kind, number, items }: (typeof open)[0]): Value {
    if (kind === 'list') return items;
    if (kind === 'text') return `"${items.join('').replaceAll("'", '')}"`;
    if (kind === 'map')
      return {
        type: kind,
        entries: items.flatMap((key, at): [Value, Value][] =>
          at % 2 ? [] : [[key, items[at + 1]]],
        ),
      };
    if (kind !== 'record') return { type: kind, items };
    const { type, fields } = shapes[number];
    return { type, fields: Object.fromEntries(fields.map((name, at) => [name, items[at]])) };
  }

  function add(...values: Value[]): void {
    const { items } = open[open.length - 1];
    items.push(...values);
    if (open.length > 1 || items.length < site.names.length) return;
    const { names, ...place } = site;
    getRun().recorder?.see(
      place,
      names.map((name, at) => [name, JSON.stringify(items[at])]),
    );
  }

  return {
    reach(index) {
      const run = getRun();
      if (!run.reach(sites[index].site)) return 0;
      [site, open] = [sites[index], [{ kind: 'list', number: 0, items: [] }]];
      add();
      return run.watch?.width ?? 0;
    },
    put(index, number) {
      const kind = KINDS[index];
      if (kind === 'number') add(number);
      else if (kind === 'boolean') add(number !== 0);
      else if (kind === 'character') add(number < 32 ? number : `'${String.fromCharCode(number)}'`);
      else if (kind === 'nothing') add(null);
      else if (kind === 'unknown') add('…');
      else if (kind === 'end') add(close(open.pop() ?? open[0]));
      else open.push({ kind, number, items: [] });
    },
  };
}
