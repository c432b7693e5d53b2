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
  /** The program that it is cut from, if that is not the solution. */
  lines?: string[];
  /** A line of the given code that differs from the solution's. */
  swap?: { line: number; text: string };
}

export interface Workbook {
  /** The whole solution. */
  lines: string[];
  /** By step, in order. */
  exercises: Record<string, Exercise>;
}

const marginOf = (book: Workbook, { from, lines = book.lines }: Exercise): number =>
  lines[from].search(/\S/);

export function readAnswer(book: Workbook, exercise: Exercise): string {
  const { from, to, lines = book.lines } = exercise;
  return lines
    .slice(from, to)
    .map((line) => line.slice(marginOf(book, exercise)))
    .join('\n');
}

export function makeScaffold(
  book: Workbook,
  { from, to, swap, lines = book.lines }: Exercise,
): Scaffold {
  const all = swap ? lines.with(swap.line, swap.text) : lines;
  return { before: all.slice(0, from), after: all.slice(to) };
}

/** The solution with the reader's functions, by step, in place of ours. */
export function assemble(book: Workbook, written: Record<string, string | undefined>): string {
  const lastFirst = Object.entries(book.exercises)
    .filter(([, { lines }]) => !lines)
    .sort(([, a], [, b]) => b.from - a.from);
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
