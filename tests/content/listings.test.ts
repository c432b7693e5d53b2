import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { COMMENTS, splitComment } from '../../src/course/comments.ts';
import { listChange, listFix, listMethods, listRegion } from '../../src/course/listings.ts';
import { readMethodNames, readProgram, readSolver } from '../../src/course/solutions.ts';
import { getProblem, PROBLEMS } from '../../src/problems/registry.ts';
import { CODE_LANGUAGES } from '../../src/runtimes/languages.ts';

const PHONE_COLUMNS = 68;
const [FIRST, ...OTHERS] = CODE_LANGUAGES;
const CODE_IDS = CODE_LANGUAGES.map(({ id }) => id);
const textOf = ({ lines }) => lines.map(({ text }) => text).join('\n');

describe.each(PROBLEMS)('$slug', (problem) => {
  const { slug, ruleIds } = problem;

  describe.each(readMethodNames(slug, FIRST))('%s', (method) => {
    const linesIn = (code) => readProgram(slug, code, [method]);
    const regionsIn = (code) => new Set(linesIn(code).flatMap(({ regions }) => regions));
    const marksIn = (code) =>
      new Set(
        linesIn(code).flatMap(({ marks, regions }) => marks.map((mark) => `${regions} ${mark}`)),
      );

    test.each(OTHERS)('has the same regions, and marks within them, in $label', (code) => {
      expect(regionsIn(code)).toEqual(regionsIn(FIRST));
      expect(marksIn(code)).toEqual(marksIn(FIRST));
    });

    test.each(CODE_LANGUAGES)('has short lines, each mark on three at most, in $label', (code) => {
      const lines = linesIn(code);
      expect(lines.filter(({ text }) => text.length > PHONE_COLUMNS)).toEqual([]);
      const uses = Object.groupBy(
        lines.flatMap(({ marks }) => marks),
        (mark) => mark,
      );
      expect(Object.values(uses).filter(({ length }) => length > 3)).toEqual([]);
    });

    test('defines in each listing the tables that it uses', () => {
      for (const region of regionsIn(FIRST)) {
        for (const listing of listRegion(problem, region, 'en', method)) {
          if (listing.id === 'ts') continue;
          const text = textOf(listing);
          for (const table of text.match(/\b[A-Z][A-Z_]+\b/g) ?? []) {
            expect(text).toMatch(new RegExp(`\\b${table}(\\[\\d\\])* = `));
          }
        }
      }
    });
  });

  test.each(ruleIds)('lists %s in every language, with the solver last', (rule) => {
    expect(listRegion(problem, rule, 'en').map(({ id }) => id)).toEqual([...CODE_IDS, 'ts']);
  });

  test('can show each method by hiding the others’ lines', () => {
    const methods = readMethodNames(slug, FIRST);
    const together = listMethods(problem, methods, 'en');
    for (const method of methods) {
      const shown = together.map(({ lines }) => ({
        lines: lines.filter((line) => line.methods.includes(method)),
      }));
      expect(shown.map(textOf)).toEqual(listMethods(problem, [method], 'en').map(textOf));
    }
  });
});

test('a region comes from the method asked for, else from the first that has it', () => {
  const wizard = getProblem('wizard-shark');
  const python = (region, method) => textOf(listRegion(wizard, region, 'en', method)[0]);
  expect(python('ties')).toBe(python('ties', 'loops'));
  expect(python('ties', 'heap')).toContain('heappush');
  expect(python('catch')).not.toContain('count_catch');
  expect(() => python('ties', 'main')).toThrow('no region "ties"');
  expect(() => python('ties', 'lops')).toThrow('no method "lops"');
});

test('the solver’s tab is left out where it lacks the region', () => {
  const listings = listRegion(getProblem('baby-shark'), 'bounds', 'en');
  expect(listings.map(({ id }) => id)).toEqual(CODE_IDS);
});

test.each([
  ['solutions', (id) => id !== 'ts'],
  ['solver', (id) => id === 'ts'],
])('the Korean for the comments of the %s has no missing or unused entry', (name, belongs) => {
  const comments = PROBLEMS.flatMap((problem) => [
    ...listMethods(problem, readMethodNames(problem.slug, FIRST), 'en'),
    ...problem.mistakes.flatMap(({ id }) => listFix(problem, id, 'en')),
    ...readdirSync(`content/changes/${problem.slug}`).flatMap((name) =>
      listChange(problem, name.replace('.diff', ''), 'en'),
    ),
    { id: 'ts', lines: readSolver(problem.slug).filter(({ regions }) => regions.length > 0) },
  ])
    .filter(({ id }) => belongs(id))
    .flatMap(({ id, lines }) => {
      const mark = CODE_LANGUAGES.find((code) => code.id === id)?.commentMark ?? '//';
      return lines.flatMap(({ text }) => splitComment(text, mark)?.[1] ?? []);
    });
  expect(new Set(Object.keys(COMMENTS[name].ko))).toEqual(new Set(comments));
});
