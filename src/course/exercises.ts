// Cuts each step's exercise from a solution, so that there is no second copy of the code.
import type { KeysUnder, Language } from '../i18n/keys.ts';
import { getTranslate } from '../i18n/catalog.ts';
import type { Problem } from '../problems/problem.ts';
import { MAIN_METHOD } from '../problems/trace.ts';
import type { CodeLanguage } from '../runtimes/definition.ts';
import { COMMENTS, translateComment } from './comments.ts';
import { outdent, type SourceLine } from './regions.ts';
import { readProgram } from './solutions.ts';
import { idOf, pathOf, type Step } from './steps.ts';
import type { Exercise, Workbook } from './workbook.ts';

const indentOf = (line: string): string => /^ */.exec(line)?.[0] ?? '';
const mentions = (code: string, name: string): boolean =>
  new RegExp(`(?<![\\w.])${name}\\b`).test(code);

/** How a program spells a name, if it has it. */
function spell(name: string, code: string): string | undefined {
  const camel = (one: string): string =>
    one.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());
  return name
    .split('|')
    .flatMap((one) => [one, camel(one)])
    .find((one) => mentions(code, one));
}

/** The line after the last of the function that begins at `from`. */
function findEnd(lines: string[], from: number): number {
  const { length } = indentOf(lines[from]);
  const next = lines.findIndex(
    (line, index) => index > from && line && indentOf(line).length <= length,
  );
  if (lines[next].trim() === '}') return next + 1;
  return lines.findLastIndex((line, index) => index < next && line) + 1;
}

function makeStub(lines: string[], spans: number[][], code: CodeLanguage, prompt: string): string {
  const stubs = spans.flatMap(([from, to]) => {
    const body = [`${code.commentMark} ${prompt}`, code.exercises?.stub(lines[from])];
    const closing = lines[to - 1].trim() === '}' ? [lines[to - 1]] : [];
    return [
      '',
      lines[from],
      ...body.flatMap((line) => (line ? [indentOf(lines[from + 1]) + line] : [])),
      ...closing,
    ];
  });
  return outdent(stubs.slice(1).map((text) => ({ text })))
    .map(({ text }) => text)
    .join('\n');
}

function cutExercise(
  problem: Problem,
  step: Step,
  program: SourceLine[],
  code: CodeLanguage,
  prompt: string,
): Exercise {
  function findMarked(mark = ''): number[] {
    const found = program.flatMap(({ marks }, index) => (marks.includes(mark) ? [index] : []));
    if (found.length === 0)
      throw new Error(`The ${code.label} for ${problem.slug} has no @${mark}`);
    return found;
  }
  const lines = program.map(({ text }) => text);
  const join = (some: string[]): string =>
    some.map((line) => line.split(code.commentMark + ' ')[0]).join('\n');
  const whole = join(lines);
  const spans = findMarked(`write-${idOf(step)}`).map((from) => [from, findEnd(lines, from)]);
  const [from, to] = [spans[0][0], spans[spans.length - 1][1]];
  const [own, given] = [join(lines.slice(from, to)), join(lines.toSpliced(from, to - from))];

  const names = Object.entries(pathOf(problem).names).flatMap(
    ([name, key]): [string, KeysUnder<'name.'>][] => {
      const spelt = spell(name, step.offers?.includes(name) ? whole : own);
      const isHeader = (line: string): boolean =>
        indentOf(line) === indentOf(lines[from]) &&
        line.includes(` ${spelt}(`) &&
        /[:{]$/.test(line);
      if (!spelt || !mentions(given, spelt) || lines.slice(from, to).some(isHeader)) return [];
      const header = lines.find(isHeader);
      // A function is shown with its parameters' names, and no types.
      const parameters =
        header?.slice(header.indexOf(`${spelt}(`)).match(/\w+(?=,(?! int>)|\))/g) ?? [];
      return [[header ? `${spelt}(${parameters.join(', ')})` : spelt, key]];
    },
  );

  const swapped = step.swap?.by[code.id];
  const [swapAt] = swapped ? findMarked(step.swap?.mark) : [];
  return {
    from,
    to,
    stub: makeStub(lines, spans, code, prompt),
    names,
    lines: step.method ? lines : undefined,
    swap: swapped ? { line: swapAt, text: indentOf(lines[swapAt]) + swapped } : undefined,
  };
}

export function makeWorkbook(problem: Problem, code: CodeLanguage, language: Language): Workbook {
  const read = (method = MAIN_METHOD): SourceLine[] =>
    readProgram(problem.slug, code, [method]).map((line) => ({
      ...line,
      text: translateComment(line.text, code.commentMark, COMMENTS.solutions, language),
    }));
  const prompt = getTranslate(language)('write.here');
  const exercises = pathOf(problem).steps.map((step) => [
    idOf(step),
    cutExercise(problem, step, read(step.method), code, prompt),
  ]);
  return { lines: read().map(({ text }) => text), exercises: Object.fromEntries(exercises) };
}
