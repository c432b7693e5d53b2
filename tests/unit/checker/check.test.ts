import { describe, expect, test } from 'vitest';
import { listSuspects } from '../../../src/checker/diagnose.ts';
import { graderFor } from '../../../src/checker/graders/index.ts';
import { createAttempt } from '../../../src/checker/trial.ts';
import { hasLogicFault, judgeTrial } from '../../../src/checker/verdict.ts';
import { boj } from '../../../src/judges/boj.ts';
import { findMistake } from '../../../src/problems/mistake.ts';
import { NEVER_ENDS } from '../../../src/problems/problem.ts';
import { getProblem } from '../../../src/problems/registry.ts';
import { mustRead } from '../../support/cases.ts';
import { checkWith, listMistakes } from '../../support/checking.ts';
import { sample } from '../../support/scope.ts';

const [baby, wizard] = [getProblem('baby-shark'), getProblem('wizard-shark')];

/** Checks a stand-in program, which returns its answer or any part of an outcome. */
function checkProgram(problem, program, options) {
  async function run(text) {
    const reading = problem.read(text);
    const result = reading.ok ? program(reading.input) : { ending: 'crash' };
    if (result === NEVER_ENDS) return { ending: 'time-limit', stdout: '', stderr: '' };
    return {
      ending: 'finished',
      stdout: `${result}\n`,
      stderr: '',
      ...(typeof result === 'object' && result),
    };
  }
  return checkWith(problem, run, options);
}
const withMistakes =
  (problem, ...ids) =>
  (input) =>
    problem.solve(input, Object.assign({}, ...ids.map((id) => findMistake(problem, id).replaces)))
      .answer;

describe('a wrong name is worse than none', () => {
  test('two mistakes together are named as two', async () => {
    const {
      diagnosis: { mistakes },
    } = await checkProgram(wizard, withMistakes(wizard, 'clockwise', 'last-tie'));
    expect(mistakes.map(({ id }) => id)).toEqual(['clockwise', 'last-tie']);
  });

  test('three are not named at all', async () => {
    const program = withMistakes(wizard, 'clockwise', 'last-tie', 'copies-eaten');
    const {
      kind,
      diagnosis: { mistakes },
    } = await checkProgram(wizard, program);
    expect([kind, mistakes]).toEqual(['wrong-answer', []]);
  });

  test('a program that matches a mistake only on small boards is not named', async () => {
    const program = (board) =>
      (board.n < 20 ? withMistakes(baby, 'first-found') : withMistakes(baby))(board);
    const {
      diagnosis: { mistakes, clues },
    } = await checkProgram(baby, program);
    expect(mistakes).toEqual([]);
    expect(clues).toMatchObject([{ mistake: 'first-found' }, { trait: 'tie' }]);
  });
});

describe('a bug in no list', () => {
  const capped = (board) => Math.min(Number(baby.solve(board).answer), 30);

  test('is shrunk to a valid input that still fails', async () => {
    let late = 0;
    const [first, shrunk] = [
      await checkProgram(baby, capped, { clock: () => (late += 1e6) }),
      await checkProgram(baby, capped),
    ];
    const weight = ({ shown }) =>
      mustRead(baby, shown.input).cells.reduce((sum, fish) => sum + fish + 1);
    expect(weight(shrunk)).toBeLessThan(weight(first));
    expect(Number(shrunk.shown.expected)).toBeGreaterThan(30);
    expect(baby.solve(mustRead(baby, shrunk.shown.input)).notices).toEqual([]);
  });

  test('is never shrunk past the promise of a million fish', async () => {
    const { shown } = await checkProgram(
      wizard,
      (game) => Number(wizard.solve(game).answer) % 500_000,
    );
    expect(Number(shown.expected)).toBeGreaterThanOrEqual(500_000);
    expect(Number(shown.expected)).toBeLessThanOrEqual(1_000_000);
  });
});

test.each([
  ['passed', (answer) => answer],
  ['wrong', () => -1],
  ['silent', () => ''],
  ['refused', (answer) => `size 2\n${answer}`],
  ['refused', (answer) => `${answer}\nsize 2`],
  ['refused', (answer) => `7\n${answer}\n2\n2`],
  ['refused', (answer) => `#1 ${answer}`],
  ['refused', (answer) => `${answer} seconds`],
  ['wrong-behind-prints', () => 'debug\n0'],
  ['refused', (answer) => `SHARK 1 1\n${answer}`],
  ['not-a-number', () => 'done'],
  ['flood', (answer) => ({ ending: 'flood', stdout: answer })],
  ['crash', (answer) => ({ ending: 'crash', stdout: answer })],
  ['endless', () => NEVER_ENDS],
  ['slow', (answer, { n }) => (n === 9 ? NEVER_ENDS : answer)],
  ['unfinished', (answer, { n }) => (n === 20 ? { ending: 'our-limit' } : answer)],
])('%s is told apart from the other endings', async (key, print) => {
  const report = await checkProgram(baby, (board) => print(baby.solve(board).answer, board));
  expect(report.headline.type).toBe(key);
});

test('a program that prints without end is not run on the whole suite for clues', async () => {
  let runs = 0;
  const { headline } = await checkProgram(baby, () => {
    runs += 1;
    return { ending: 'flood', stdout: 'y\n' };
  });
  expect(headline.type).toBe('flood');
  expect(runs).toBeLessThan(20);
});

describe('a mistake is a family', () => {
  const VARIANTS = [
    [baby, 'first-found', 'DRLU'],
    [wizard, 'wrong-digit-order', 'LURD'],
    [wizard, 'eats-at-start', 'scores-start'],
    [wizard, 'scores-off-grid', 'skips-step'],
  ].map(([problem, id, variant]) => ({ problem, id, variant }));

  test.each(VARIANTS)('$id is named in the form $variant', async ({ problem, id, variant }) => {
    const { replaces } = listSuspects(problem).find(
      (one) => one.id === id && one.variant?.id === variant,
    );
    const {
      diagnosis: { mistakes },
    } = await checkProgram(problem, (input) => problem.solve(input, replaces).answer);
    expect(mistakes).toMatchObject([{ id, variant: { id: variant } }]);
  });

  test.each(sample(wizard.mistakes, 7))(
    '$id is named though 32-bit counters overflow',
    async ({ id }) => {
      const program = (game) =>
        BigInt.asIntN(32, BigInt(withMistakes(wizard, id)(game))).toString();
      expect(listMistakes(await checkProgram(wizard, program))).toEqual([id]);
    },
  );
});

describe('slow is not wrong', () => {
  const right = (problem) => (input) => problem.solve(input).answer;

  test('one time-out is not held against a program', async () => {
    let runs = 0;
    const report = await checkProgram(baby, (board) =>
      runs++ === 3 ? NEVER_ENDS : right(baby)(board),
    );
    expect(report.kind).toBe('passed');
  });

  test('a program slow only with many fish is told so, with its lesson and no advice on logic', async () => {
    const report = await checkProgram(wizard, (game) =>
      graderFor(wizard).weigh(game) > 1e6 ? NEVER_ENDS : right(wizard)(game),
    );
    expect(report).toMatchObject({
      kind: 'time-limit',
      headline: { type: 'right-but-slow' },
      notes: [{ lessons: ['counting'] }],
    });
    expect(hasLogicFault(report)).toBe(false);
  });
});

test('a full stack is a crash on a tiny board, and unknown on a large one', async () => {
  const overflowsAt = (n) => async () =>
    checkProgram(baby, (board) =>
      board.n === n
        ? { ending: 'our-limit', exhausted: 'stack', fault: { cause: 'recursion' } }
        : baby.solve(board).answer,
    );
  expect(await overflowsAt(2)()).toMatchObject({
    kind: 'crash',
    notes: [{ cause: 'recursion' }],
  });
  expect(await overflowsAt(20)()).toMatchObject({
    kind: 'our-limit',
    headline: { type: 'unfinished', exhausted: 'stack' },
  });
});

test('a program is not called wrong on an input past the promised million fish', async () => {
  const game = mustRead(wizard, '4 100\n1 1 1\n1 2 3\n2 2 5\n3 3 7\n4 4\n');
  const setup = {
    problem: wizard,
    judge: boj,
    run: async () => ({ ending: 'finished', stdout: '-5', stderr: '' }),
    clock: () => 0,
    timeLimit: 1000,
  };
  expect(judgeTrial(setup, await createAttempt(setup)(game))).toMatchObject({
    kind: 'our-limit',
    headline: { type: 'outside' },
  });
});

test('the last counterexample is tried first', async () => {
  const { shown } = await checkProgram(baby, withMistakes(baby, 'eats-equal'));
  const first = mustRead(baby, shown.input);
  const inputs = [];
  const again = (id) =>
    checkProgram(baby, (board) => (inputs.push(board), withMistakes(baby, id)(board)), {
      first,
    });
  expect(await again('eats-equal')).toMatchObject({
    hasFixedFirst: false,
    shown: { input: shown.input },
  });
  expect(inputs[0]).toEqual(first);
  expect(await again('column-first')).toMatchObject({
    hasFixedFirst: true,
    diagnosis: { mistakes: [{ id: 'column-first' }] },
  });
});
