import { columnOf, rowOf, type Cell } from '../grid.ts';
import { refuse } from '../reading/refusal.ts';
import { isStream } from '../reading/rows.ts';
import type { Row, Token } from '../reading/tokens.ts';
import { hasBabySharkShape } from '../reading/shapes.ts';
import { SIDE, type Fish, type Game } from './tank.ts';

/** The most that is accepted for M, and for S. */
export const MAX_COUNT = 1000;

function readCount({ value, line }: Token, name: string): number {
  if (value > MAX_COUNT) refuse(line, 'wizard.read.too-big', { name, max: MAX_COUNT });
  if (value < 0) refuse(line, 'wizard.read.negative', { name });
  return value;
}

/** Reads a number from 1 to `max`, and counts it from 0. */
function readIndex(token: Token, max: number, what: 'row' | 'column' | 'direction'): number {
  if (token.value >= 1 && token.value <= max) return token.value - 1;
  return refuse(token.line, `wizard.read.bad-${what}`, { text: token.digits.slice(0, 20) });
}

function readCell([row, column]: Row): Cell {
  return readIndex(row, SIDE, 'row') * SIDE + readIndex(column, SIDE, 'column');
}

function readFish(row: Row): Fish {
  if (row.length !== 3) refuse(row[0].line, 'wizard.read.fish-line', { found: row.length });
  return { cell: readCell(row), direction: readIndex(row[2], 8, 'direction') };
}

/** Puts back the line breaks of an input that came as one stream of numbers. */
function breakIntoLines(tokens: Token[]): Row[] {
  const m = readCount(tokens[0], 'M');
  const rows = [tokens.splice(0, 2)];
  while (tokens.length > 0) rows.push(tokens.splice(0, rows.length > m ? 2 : 3));
  return rows;
}

export function readGame(rows: Row[]): Game {
  if (hasBabySharkShape(rows)) refuse(undefined, 'wizard.read.other-problem');
  const [header, ...body] = isStream(rows) ? breakIntoLines(rows.flat()) : rows;
  if (header.length !== 2) refuse(header[0].line, 'wizard.read.header', { found: header.length });
  const m = readCount(header[0], 'M');
  const rounds = readCount(header[1], 'S');

  const endsWithShark = body.at(-1)?.length === 2;
  const found = body.length - (endsWithShark ? 1 : 0);
  const fish = body.slice(0, Math.min(m, found)).map(readFish);
  if (found < m) refuse(undefined, 'wizard.read.fish-count', { found, m });
  const [sharkRow, extra] = body.slice(m);
  if (!sharkRow) refuse(undefined, 'wizard.read.no-shark');
  if (sharkRow.length !== 2) {
    refuse(sharkRow[0].line, 'wizard.read.shark-line', { found: sharkRow.length, m });
  }
  if (extra) refuse(extra[0].line, 'read.too-many');
  return { fish, rounds, shark: readCell(sharkRow) };
}

export function printGame({ fish, rounds, shark }: Game): string {
  const place = (cell: Cell): string => `${rowOf(cell, SIDE) + 1} ${columnOf(cell, SIDE) + 1}`;
  const fishLines = fish.map(({ cell, direction }) => `${place(cell)} ${direction + 1}\n`);
  return `${fish.length} ${rounds}\n${fishLines.join('')}${place(shark)}\n`;
}
