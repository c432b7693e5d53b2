// An exercise runs the reader's function inside the site's own solution. They see only the function,
// so whatever names a line of the whole program is put in their terms.
import type { Fault } from './fault.ts';
import type { Runner } from './runner.ts';

/** The given code, above and below the reader's. */
export interface Scaffold {
  before: string[];
  after: string[];
}

const GIVEN = '(given code)';

/** An `#include` or a Java `import`, which works only at the top of a file. */
export const isPreamble = (line: string): boolean =>
  /^\s*(#\s*include\b|import (static )?[\w.*]+;\s*($|\/\/))/.test(line);

/** The whole program's lines. Each of the reader's has its number as they count it. */
function arrange({ before, after }: Scaffold, code: string): { text: string; own?: number }[] {
  const lines = code
    .trimEnd()
    .split('\n')
    .map((text, index) => ({ text, own: index + 1 }));
  const [head, body] = [true, false].map((is) =>
    lines.filter(({ text }) => isPreamble(text) === is),
  );
  const [above, below] = [before, after].map((given) => given.map((text) => ({ text })));
  return [...head, ...above, ...body, ...below];
}

export const embed = (scaffold: Scaffold, code: string): string =>
  arrange(scaffold, code)
    .map(({ text }) => `${text}\n`)
    .join('');

const findOwnLine = (scaffold: Scaffold, code: string, line: number): number | undefined =>
  arrange(scaffold, code)[line - 1]?.own;

export const moveFault = (scaffold: Scaffold, code: string, fault?: Fault): Fault | undefined =>
  fault && { ...fault, line: findOwnLine(scaffold, code, fault.line ?? 0) };

/** A compiler's message or a traceback, with the reader's own line numbers and no others. */
export function renumber(scaffold: Scaffold, code: string, text: string): string {
  const own = (line: string): number | undefined => findOwnLine(scaffold, code, Number(line));
  const places = [
    /(?<file>File "main\.py", line |\b[mM]ain\.\w+:)(?<line>\d+)(?<column>:\d+)?/,
    /(?<words>\b(?:on|at) line )(?<said>\d+)/,
    /^(?<gutter> +\d+)(?= \|)/,
  ];
  const pattern = new RegExp(places.map(({ source }) => source).join('|'), 'gm');
  return text.replace(pattern, (...match) => {
    const { file, line, column = '', words, said, gutter } = match.at(-1);
    if (file) return own(line) ? file + own(line) + column : GIVEN;
    if (words) return own(said) ? words + own(said) : 'in the given code';
    return `${own(gutter) ?? ''}`.padStart(gutter.length);
  });
}

export function runWithin(scaffold: Scaffold, code: string, run: Runner): Runner {
  return async (...request) => {
    const outcome = await run(...request);
    const strays = outcome.strays?.flatMap(({ line, index }) => {
      const own = findOwnLine(scaffold, code, line);
      return own ? [{ line: own, index }] : [];
    });
    // Line 0 is the given code, which is never blamed.
    const lines = arrange(scaffold, code);
    for (const step of outcome.recording?.steps ?? []) step.line = lines[step.line - 1]?.own ?? 0;
    const fault = moveFault(scaffold, code, outcome.fault);
    return { ...outcome, strays, fault, stderr: renumber(scaffold, code, outcome.stderr) };
  };
}
