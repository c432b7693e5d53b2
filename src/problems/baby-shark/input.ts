import { say, type Message } from '../../i18n/message.ts';
import { splitRows } from '../grid.ts';
import { refuse } from '../reading/refusal.ts';
import { isStream } from '../reading/rows.ts';
import type { Row, Token } from '../reading/tokens.ts';
import { hasWizardSharkShape } from '../reading/shapes.ts';
import { dropHeaders } from './headers.ts';
import { isCell, SHARK_MARK, type Board } from './sea.ts';

const MAX_N = 200;

/** Splits a row typed without spaces, such as `310`, when it has exactly n digits. */
function spaceOut(row: Row, n: number): Row {
  const [{ digits, line }] = row;
  if (row.length > 1 || digits.length !== n || digits[0] === '-') return row;
  return [...digits].map((digit) => ({ digits: digit, value: +digit, line }));
}

function checkN(n: number, line: number): number {
  if (n > MAX_N) refuse(line, 'baby.read.n-too-big', { max: MAX_N });
  if (n < 1) refuse(line, 'baby.read.n-too-small');
  return n;
}

/** Separates N from the board's rows, taking it from the board if its line is missing. */
function findSize(rows: Row[], notices: Message[]): [number, Row[]] {
  const [first, ...rest] = rows;
  if (first.length === 2 && rest.length > 1 && rest.length === rest[0].length)
    refuse(first[0].line, 'baby.read.header');
  const width = spaceOut(first, rows.length).length;
  // `10` above one long row is N, not the unspaced row `1 0`.
  if (rows.length > 1 && width > 1 && (first.length > 1 || rest[0].length === 1)) {
    notices.push(say('baby.notice.n-inferred', { n: width }));
    return [checkN(width, first[0].line), rows];
  }
  const n = checkN(first[0].value, first[0].line);
  const body = rest.length > 0 ? rest : [first.slice(1)].filter((row) => row.length > 0);
  const isUnspaced = body.length > 0 && spaceOut(body[0], n) !== body[0];
  const numbers = body.flat();
  if (!isStream(body) || isUnspaced || numbers.length <= n) return [n, body];
  if (numbers.length > n * n) refuse(numbers[n * n].line, 'read.too-many');
  if (numbers.length < n * n) {
    refuse(undefined, 'baby.read.too-few', { found: numbers.length, n, needed: n * n });
  }
  return [n, splitRows(numbers, n)];
}

function checkCells(tokens: Token[]): number[] {
  let hasShark = false;
  for (const { value, digits, line } of tokens) {
    if (value === SHARK_MARK) {
      if (hasShark) refuse(line, 'baby.read.second-shark');
      hasShark = true;
    } else if (!isCell(value)) {
      refuse(line, 'baby.read.bad-cell', { text: digits.slice(0, 20) });
    }
  }
  if (!hasShark) refuse(undefined, 'baby.read.no-shark');
  return tokens.map(({ value }) => value);
}

export function readBoard(allRows: Row[], notices: Message[]): Board {
  if (hasWizardSharkShape(allRows)) refuse(undefined, 'baby.read.other-problem');
  const [n, body] = findSize(dropHeaders(allRows, notices), notices);
  const rows = body.map((row, index) => {
    if (index >= n) refuse(row[0].line, 'read.too-many');
    const spaced = spaceOut(row, n);
    if (spaced.length !== n) refuse(row[0].line, 'baby.read.ragged', { found: row.length, n });
    return spaced;
  });
  if (rows.length < n) refuse(undefined, 'baby.read.rows-missing', { found: rows.length, n });
  return { n, cells: checkCells(rows.flat()) };
}

export function printBoard({ n, cells }: Board): string {
  return [[n], ...splitRows(cells, n)].map((row) => `${row.join(' ')}\n`).join('');
}
