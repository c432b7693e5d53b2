// Debuggers and spreadsheets print a board with its rows and columns numbered.
import { say, type Message } from '../../i18n/message.ts';
import { refuse } from '../reading/refusal.ts';
import type { Row, Token } from '../reading/tokens.ts';
import { isCell, SHARK_MARK } from './sea.ts';

const countsUp = (tokens: Token[]): boolean =>
  [0, 1].some((first) => tokens.every(({ value }, index) => value === first + index));

const isSquare = (rows: Row[]): boolean =>
  rows.length > 1 && rows.every((row) => row.length === rows.length);

/** What is left of the rows without the numbers down their side, above them, or both. */
function listBoards(rows: Row[]): Row[][] {
  const [top, ...below] = rows;
  const withoutSide = (some: Row[]): Row[] =>
    countsUp(some.map(([first]) => first)) ? some.map((row) => row.slice(1)) : [];
  const hasTop = [0, 1].includes(top.length - below.length) && countsUp(top.slice(-below.length));
  return [withoutSide(rows), ...(hasTop ? [withoutSide(below), below] : [])].filter(isSquare);
}

/** The same rows without any row and column numbers. Those that may be cells are refused. */
export function dropHeaders(all: Row[], notices: Message[]): Row[] {
  const [size] = all[0].length === 1 && all.length > 1 ? all : [];
  const rows = size ? all.slice(1) : all;
  const board = listBoards(rows).find(
    (some) =>
      (!size || size[0].value === some.length) &&
      some.flat().some(({ value }) => value === SHARK_MARK),
  );
  if (!board) return all;

  const hasTop = board.length < rows.length;
  const hasSide = board[0].length < rows[1].length;
  const isPlain =
    rows.flat().some(({ value }) => !isCell(value)) ||
    (hasSide && !!size) ||
    // No board has a first row that is one short.
    (hasTop && rows[0].length < rows[1].length) ||
    board.every(([first]) => first.isAfterIndex);
  if (!isPlain) refuse(undefined, 'baby.read.headers');
  notices.push(say('baby.notice.headers'));
  return [size ?? [{ ...rows[0][0], digits: '', value: board.length }], ...board];
}
