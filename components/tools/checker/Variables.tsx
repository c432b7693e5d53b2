import { clsx } from 'clsx';
import type { VNode } from 'preact';
import {
  isCompound,
  itemsOf,
  printValue,
  type Notation,
  type Value,
} from '../../../src/checker/follow/values.ts';
import type { Sight } from '../../../src/checker/follow/replay.ts';
import { say } from '../../../src/i18n/message.ts';
import { range } from '../../../src/problems/grid.ts';
import { Worded } from '../../ui/Worded.tsx';

const LONGEST_TEXT = 300;
/** A list of numbers this long, in a cell, is taken for counters. */
const FEWEST_COUNTERS = 8;

const BLANKS: Value[] = [0, -1, false, null];

interface Look {
  notation: Notation;
  /** The board's side, and what the program calls its first row, if that is known. */
  side: number;
  base?: number;
}

const isGrid = (value?: Value): value is Value[][] =>
  Array.isArray(value) &&
  value.length > 1 &&
  value.slice(1).every((row) => Array.isArray(row) && row.length === value.length);

function printCell(cell: Value, notation: Notation): string {
  const items = itemsOf(cell);
  if (typeof cell === 'boolean') return cell ? 'T' : 'F';
  if (!items || items.length < FEWEST_COUNTERS || !items.includes(0))
    return printValue(cell, notation);
  const counters = items.flatMap((item, index) =>
    item === 0 ? [] : [`[${index}]=${printValue(item, notation)}`],
  );
  return counters.join(' ') || '0';
}

/** Of a table that is bigger than the board, only the part in use. */
function Board({
  rows,
  before,
  notation,
  side,
  base,
}: Look & { rows: Value[][]; before?: Value }): VNode {
  const isPadded = rows.length > side;
  const indexes = range(rows.length).slice(...(isPadded ? [base ?? 0, side + (base ?? 1)] : []));
  return (
    <table>
      <tr>
        <td />
        {indexes.map((column) => (
          <th scope="col">{column}</th>
        ))}
      </tr>
      {indexes.map((r) => (
        <tr>
          <th scope="row">{r}</th>
          {indexes.map((c) => {
            const [cell = null, old] = [rows, before].map(
              (table) => itemsOf(itemsOf(table)?.[r])?.[c],
            );
            const text = printCell(cell, notation);
            const isEmpty = BLANKS.includes(cell) || ['0', notation.list].includes(text);
            const isFresh = old !== undefined && printCell(old, notation) !== text;
            return <td class={clsx('place', isEmpty && 'vacant', isFresh && 'fresh')}>{text}</td>;
          })}
        </tr>
      ))}
    </table>
  );
}

function Variable({
  name,
  value,
  before,
  ...look
}: Look & { name: string; value: Value; before?: Value }): VNode {
  const text = printValue(value, look.notation);
  const isFresh = before === undefined || printValue(before, look.notation) !== text;
  const rows = isGrid(value) && value;
  return (
    <div class={clsx(rows && 'grid-variable', isFresh && 'fresh')} tabIndex={rows ? 0 : undefined}>
      <dt>{name}</dt>
      <dd>
        {rows ? (
          <Board rows={rows} before={before} {...look} />
        ) : (
          text.slice(0, LONGEST_TEXT) + (text.length > LONGEST_TEXT ? '…' : '')
        )}
      </dd>
    </div>
  );
}

/** Each function's variables, the running one's first: numbers, then boards, then the rest. */
export function Variables({ sight: { step, previous }, ...look }: Look & { sight: Sight }): VNode {
  const rankOf = (value: Value): number => (!isCompound(value) ? 0 : isGrid(value) ? 1 : 2);
  const all = Object.entries(step.variables).sort(([, a], [, b]) => rankOf(a) - rankOf(b));
  const scopes = [...new Set([step.scope, '', ...all.map(([key]) => key.split(':')[0])])];
  return (
    <>
      {scopes.map((scope) => {
        const own = all.filter(([key]) => key.startsWith(`${scope}:`));
        return (
          own.length > 0 && (
            <>
              <p class="panel-title">
                <Worded message={say(scope ? 'stepper.in' : 'stepper.top-level', { scope })} />
              </p>
              <dl class="variables">
                {own.map(([key, value]) => (
                  <Variable
                    name={key.slice(scope.length + 1)}
                    value={value}
                    before={previous?.variables[key]}
                    {...look}
                  />
                ))}
              </dl>
            </>
          )
        );
      })}
    </>
  );
}
