import { MAIN_METHOD } from '../problems/trace.ts';
import { readProjectFile } from './files.ts';

export interface DiffLine {
  /** `-` is the code before, `+` the code after, a space is in both, and `@` parts two places. */
  change: string;
  text: string;
}

export interface Diff {
  /** The method whose program it is written against. */
  method: string;
  /** Empty, if it has no section for the code language. */
  lines: DiffLine[];
}

/** A mistake's fix, which leads to our solution, or a change, which leads from it. */
export function readDiff(path: string, codeId: string): Diff {
  const [heading, ...sections] = readProjectFile(`content/${path}.diff`).split(/^=== /m);
  const section = sections.find((text) => text.startsWith(`${codeId}\n`)) ?? '';
  return {
    method: /^method (\S+)/.exec(heading)?.[1] ?? MAIN_METHOD,
    lines: section
      .trimEnd()
      .split('\n')
      .slice(1)
      .map((line) => ({ change: line[0] ?? ' ', text: line[0] === '@' ? '' : line.slice(1) })),
  };
}

/** Puts each place's `+` lines for its `-` lines, or the other way round. */
export function applyDiff(source: string, lines: DiffLine[], [from, to] = '-+'): string {
  const hunks: DiffLine[][] = [[]];
  for (const line of lines) {
    if (line.change === '@') hunks.push([]);
    else hunks.at(-1)?.push(line);
  }
  const changed = hunks.reduce((text, hunk) => {
    const without = (left: string): string =>
      ['', ...hunk.flatMap((line) => (line.change === left ? [] : [line.text])), ''].join('\n');
    const parts = text.split(without(to));
    if (parts.length !== 2) throw new Error(`Not once in the program:${without(to)}`);
    return parts.join(without(from));
  }, `\n${source}`);
  return changed.slice(1);
}
