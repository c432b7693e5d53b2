import { describe, expect, test } from 'vitest';
import { listCases } from '../../../src/checker/cases/suite.ts';
import { readOneCase, readRun } from '../../../src/judges/read.ts';
import { findJudge, JUDGES } from '../../../src/judges/registry.ts';
import { getProblem, PROBLEMS } from '../../../src/problems/registry.ts';
import { checkWith, listMistakes } from '../../support/checking.ts';
import { runCli } from '../../support/cli.ts';
import { sample } from '../../support/scope.ts';

const [boj, codetree, swea] = JUDGES;
const wizard = getProblem('wizard-shark');

describe.each(PROBLEMS)('$slug', (problem) => {
  test.each(JUDGES)('what $id writes is read back, whichever judge is chosen', (judge) => {
    for (const input of sample(listCases({ problem, judge }), 5)) {
      const text = judge.write(problem, [input]);
      for (const chosen of JUDGES) expect(readOneCase(problem, text, chosen).input).toEqual(input);
      expect(readOneCase(problem, text.replaceAll('\n', ' '), judge).input).toEqual(input);
    }
  });

  test('several cases are read only where they can be run, and only if all are there', () => {
    const cases = listCases({ problem, judge: swea }).slice(20, 23);
    const text = swea.write(problem, cases);
    expect(readRun(problem, text, swea).input).toEqual(cases);
    expect(readRun(problem, text, boj).cause.key).toBe('judge.many-cases');
    expect(readOneCase(problem, text, swea).cause.key).toBe('judge.many-cases');
    expect(readRun(problem, text.replace('3', '4'), swea).ok).toBe(false);
  });
});

test('Pac-Man has its line second, and its directions from ↑ counter-clockwise', () => {
  const fish = [0, 1, 2, 3].map((direction) => ({ cell: 0, direction }));
  expect(codetree.write(wizard, [{ fish, rounds: 2, shark: 7 }])).toBe(
    '4 2\n2 4\n1 1 3\n1 1 2\n1 1 1\n1 1 8\n',
  );
  expect(readOneCase(wizard, '1 1\n2 2\n1 1 9', boj)).toMatchObject({
    line: 3,
    cause: { key: 'wizard.read.bad-direction' },
  });
});

test('Codetree’s shorter games still expose every mistake', () => {
  const games = listCases({ problem: wizard, judge: codetree });
  expect(Math.max(...games.map(({ rounds }) => rounds))).toBe(25);
  const isExposed = ({ replaces }) =>
    games.some((game) => wizard.solve(game, replaces).answer !== wizard.solve(game).answer);
  expect(wizard.mistakes.filter((mistake) => !isExposed(mistake))).toEqual([]);
});

test('`solve` prints what the judge expects', () => {
  const input = '2\n2\n9 1\n0 1\n2\n9 2\n0 0\n';
  expect(runCli(['solve', '16236', '--judge', 'swea'], { input }).stdout).toBe('#1 2\n#2 0\n');
  expect(runCli(['solve', '16236'], { input })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('2 cases'),
  });
  expect(runCli(['solve', '16236', '--judge', 'x']).stderr).toContain('boj, codetree, swea');
});

describe('a stand-in program', () => {
  /** It reads only its own judge's form, and crashes on any other. */
  const runAs = (judge, answer) => async (text) => {
    const { input: cases, notices } = readRun(wizard, text, judge);
    if (!cases || notices.length > 0 || judge.write(wizard, cases) !== text)
      return { ending: 'crash', stdout: '', stderr: '' };
    const lines = cases.map(
      (game, index) => (judge.label?.(index + 1) ?? '') + answer(game, cases[index - 1]),
    );
    return { ending: 'finished', stdout: lines.join('\n'), stderr: '' };
  };
  const right = (game) => wizard.solve(game).answer;

  test.each([
    ['boj', 'codetree'],
    ['codetree', 'swea'],
    ['swea', 'boj'],
  ])('for %s is offered that judge under %s, even if it is wrong', async (own, chosen) => {
    for (const answer of [right, (game) => 1000 + Number(right(game))])
      expect(
        await checkWith(wizard, runAs(findJudge(own), answer), { judge: findJudge(chosen) }),
      ).toMatchObject({ kind: 'refused', fits: own, notes: [] });
  });

  test('has its mistake named in the many-cases form', async () => {
    const [{ id, replaces }] = wizard.mistakes;
    const run = runAs(swea, (game) => wizard.solve(game, replaces).answer);
    const verdict = await checkWith(wizard, run, { judge: swea });
    expect(listMistakes(verdict)).toEqual([id]);
    expect(verdict.shown).toMatchObject({
      input: expect.stringMatching(/^1\n/),
      expected: expect.stringMatching(/^#1 \d/),
    });
  });

  test('that fails only after a larger case is shown two', async () => {
    const answer = (game, last) => (last?.fish.length > game.fish.length + 1 ? 0 : right(game));
    const { headline, shown } = await checkWith(wizard, runAs(swea, answer), { judge: swea });
    expect(headline.type).toBe('not-reset');
    expect(shown.cases.map(wizard.measure)).toEqual([
      [4, 1],
      [2, 1],
    ]);
  });

  test('that is right but takes seconds is told so, with the input', async () => {
    let now = 0;
    const run = async (text, limit) => {
      const needs = text.startsWith('4 57') ? 8000 : 1;
      now += Math.min(needs, limit);
      return needs > limit
        ? { ending: 'time-limit', stdout: '', stderr: '' }
        : runAs(boj, right)(text);
    };
    expect(await checkWith(wizard, run, { clock: () => now })).toMatchObject({
      kind: 'passed',
      headline: { type: 'passed-slowly' },
      shown: { input: expect.stringMatching(/^4 57/) },
      notes: [{ lessons: ['counting'] }],
    });
  });
});
