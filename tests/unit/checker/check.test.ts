import { describe, expect, test } from 'vitest';
import { casesFor } from '../../../src/checker/cases/index.ts';
import { check } from '../../../src/checker/check.ts';
import { explainReport } from '../../../src/checker/explain.ts';
import { findMistake } from '../../../src/problems/mistake.ts';
import { NEVER_ENDS } from '../../../src/problems/problem.ts';
import { getProblem } from '../../../src/problems/registry.ts';
import { mustRead } from '../../support/cases.ts';

const [baby, wizard] = [getProblem('baby-shark'), getProblem('wizard-shark')];

/** Checks a stand-in program, which returns its answer or any part of an outcome. */
function checkProgram(problem, program, options) {
  async function run(text) {
    const result = program(mustRead(problem, text));
    if (result === NEVER_ENDS) return { ending: 'time-limit', stdout: '', stderr: '' };
    return {
      ending: 'finished',
      stdout: `${result}\n`,
      stderr: '',
      ...(typeof result === 'object' && result),
    };
  }
  return check(problem, casesFor(problem), run, { timeLimit: 1000, ...options });
}
const withMistakes =
  (problem, ...ids) =>
  (input) =>
    problem.solve(input, Object.assign({}, ...ids.map((id) => findMistake(problem, id).replaces)))
      .answer;

describe('a wrong name is worse than none', () => {
  test('two mistakes together are not named as one', async () => {
    const { failed, mistakes } = await checkProgram(
      wizard,
      withMistakes(wizard, 'clockwise', 'last-tie'),
    );
    expect([failed.failure, mistakes]).toEqual(['wrong-answer', []]);
  });

  test('a program that matches a mistake only on small boards is not named', async () => {
    const program = (board) =>
      (board.n < 20 ? withMistakes(baby, 'first-found') : withMistakes(baby))(board);
    expect((await checkProgram(baby, program)).mistakes).toEqual([]);
  });
});

describe('a bug in no list', () => {
  const capped = (board) => Math.min(Number(baby.solve(board).answer), 150);

  test('is shrunk to a valid input that still fails', async () => {
    const [first, shrunk] = [
      await checkProgram(baby, capped, { shrinkBudget: 0 }),
      await checkProgram(baby, capped),
    ];
    const weight = ({ failed }) => failed.input.cells.reduce((sum, fish) => sum + fish + 1);
    expect(weight(shrunk)).toBeLessThan(weight(first));
    expect(Number(shrunk.failed.expected)).toBeGreaterThan(150);
    expect(baby.solve(shrunk.failed.input).notices).toEqual([]);
  });

  test('is never shrunk past the promise of a million fish', async () => {
    const { failed } = await checkProgram(
      wizard,
      (game) => Number(wizard.solve(game).answer) % 500_000,
    );
    expect(Number(failed.expected)).toBeGreaterThanOrEqual(500_000);
    expect(Number(failed.expected)).toBeLessThanOrEqual(1_000_000);
  });
});

test.each([
  ['check.passed', (answer) => answer],
  ['check.wrong', () => -1],
  ['check.silent', () => ''],
  ['check.debug-prints', (answer) => `size 2\n${answer}`],
  ['check.not-a-number', (answer) => `${answer} seconds`],
  ['check.flood', (answer) => ({ ending: 'flood', stdout: answer })],
  ['check.crash', (answer) => ({ ending: 'crash', stdout: answer })],
  ['check.endless', () => NEVER_ENDS],
  ['check.slow', (answer, { n }) => (n === 20 ? NEVER_ENDS : answer)],
  ['check.unfinished', (answer, { n }) => (n === 20 ? { ending: 'our-limit' } : answer)],
])('%s is told apart from the other endings', async (key, print) => {
  const report = await checkProgram(baby, (board) => print(baby.solve(board).answer, board), {
    shrinkBudget: 200,
  });
  expect(explainReport(baby, report).key).toBe(key);
});
