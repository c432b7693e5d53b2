// One language's exercises as the page gets them, and the programs that it makes from them.
import { isPreamble, type Scaffold } from '../checker/scaffold.ts';
import type { KeysUnder } from '../i18n/keys.ts';

export interface Exercise {
  /** The solution's lines that are left to the reader: the first, and the one after the last. */
  from: number;
  to: number;
  stub: string;
  /** What it may use, and the key of what that is. */
  names: [string, KeysUnder<'name.'>][];
  /** Statements that print variables for the checker, each beside a line of the given code. */
  reports: { role: string; variables: string[]; text: string; line: number; isAfter: boolean }[];
  /** A function that the reader must call, or the reports mean nothing. */
  needs?: string;
  /** A line of the given code that differs from the solution's. */
  swap?: { line: number; text: string };
}

export interface Workbook {
  /** The whole solution. */
  lines: string[];
  /** By step, in order. */
  exercises: Record<string, Exercise>;
}

const marginOf = ({ lines }: Workbook, { from }: Exercise): number => lines[from].search(/\S/);

export function readAnswer(book: Workbook, exercise: Exercise): string {
  const lines = book.lines.slice(exercise.from, exercise.to);
  return lines.map((line) => line.slice(marginOf(book, exercise))).join('\n');
}

export function makeScaffold(
  { lines }: Workbook,
  { from, to, swap }: Exercise,
  reports: Exercise['reports'] = [],
): Scaffold {
  const beside = (line: number, isAfter: boolean): string[] =>
    reports.filter((one) => one.line === line && one.isAfter === isAfter).map(({ text }) => text);
  const all = lines.map((text, line) => [
    ...beside(line, false),
    line === swap?.line ? swap.text : text,
    ...beside(line, true),
  ]);
  return { before: all.slice(0, from).flat(), after: all.slice(to).flat() };
}

/** The solution with the reader's functions, by step, in place of ours. */
export function assemble(book: Workbook, written: Record<string, string | undefined>): string {
  const lastFirst = Object.entries(book.exercises).sort(([, a], [, b]) => b.from - a.from);
  const lines = [...book.lines];
  for (const [id, exercise] of lastFirst) {
    const margin = ' '.repeat(marginOf(book, exercise));
    const own = written[id]
      ?.trimEnd()
      .split('\n')
      .map((line) => line && margin + line);
    if (own) lines.splice(exercise.from, exercise.to - exercise.from, ...own);
  }
  const head = new Set(lines.filter(isPreamble).map((line) => line.trim()));
  return `${[...head, ...lines.filter((line) => !isPreamble(line))].join('\n')}\n`;
}
