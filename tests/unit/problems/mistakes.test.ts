import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getTranslate } from '../../../src/i18n/catalog.ts';
import { COMPARER as BABY } from '../../../src/problems/baby-shark/comparer.ts';
import { countWork as countSearching } from '../../../src/problems/baby-shark/work.ts';
import { compareRuns } from '../../../src/problems/comparison.ts';
import { findMistake } from '../../../src/problems/mistake.ts';
import { getProblem } from '../../../src/problems/registry.ts';
import { COMPARER as WIZARD } from '../../../src/problems/wizard-shark/comparer.ts';
import { countWork as countMoving } from '../../../src/problems/wizard-shark/work.ts';
import { boards, games, SEEDED } from '../../support/arbitraries.ts';
import { hasSamples, mustRead, NO_SAMPLES, readCases, readSamples } from '../../support/cases.ts';
import { findMoment, PARTING } from '../../../src/problems/trace.ts';
import { TRACERS } from '../../support/lessons.ts';
import { MISTAKES } from '../../support/mistakes.ts';

const translate = getTranslate('en');

function compare(slug, id, input) {
  const { replaces } = findMistake(getProblem(slug), id);
  return compareRuns(
    TRACERS[slug](input),
    TRACERS[slug](input, replaces),
    slug === 'baby-shark' ? BABY : WIZARD,
  );
}

test.each(readCases('mistakes'))(
  '$mistake reproduces its case',
  ({ problem: number, mistake, input, right, wrong }) => {
    const problem = getProblem(number);
    expect(compare(problem.slug, mistake, mustRead(problem, input)).frameAt(0).answers).toEqual([
      right,
      wrong,
    ]);
  },
);

test.for(MISTAKES)(
  '$id is rightly said to pass or fail the official samples',
  ({ problem, replaces, passesSamples = false }, { skip }) => {
    skip(!hasSamples, NO_SAMPLES);
    const passes = ({ input, answer }) =>
      problem.solve(mustRead(problem, input), replaces).answer === answer;
    expect(readSamples(problem.number).every(passes)).toBe(passesSamples);
  },
);

test.each(MISTAKES)(
  '$id replaces one rule, and parts from the right run wherever the answers differ',
  async ({ slug, id, replaces }) => {
    // These reach into a second function.
    const isWide = ['smell-long', 'scores-off-grid', 'eaten-is-wall'].includes(id);
    expect(Object.keys(replaces)).toHaveLength(isWide ? 2 : 1);
    await fc.assert(
      fc.property(slug === 'baby-shark' ? boards : games, (input) => {
        const trace = compare(slug, id, input);
        const parting = findMoment(trace, PARTING);
        const { caption, answers } = trace.frameAt(parting);
        if (answers[0] !== answers[1]) expect(caption.key).toBe('compare.part');
        if (parting > 0) expect(trace.frameAt(parting - 1).caption.key).toBe('compare.agree');
        for (let index = 0; index < Math.min(trace.steps.length, 20); index++) {
          expect(translate(trace.frameAt(index).caption)).not.toMatch(/undefined|NaN/);
        }
      }),
      { ...SEEDED, numRuns: 25 },
    );
  },
);

test.each([
  [
    'baby-shark',
    'first-found',
    '4\n0 9 0 1\n1 0 0 0\n0 0 0 0\n1 0 0 0',
    'Right: the shark heads for (1,4), 2 steps away. Wrong: the shark heads for (2,1)',
  ],
  [
    'baby-shark',
    'waits-for-unreachable',
    '2\n1 3\n3 9',
    'Wrong: the shark repeats the same search for ever',
  ],
  [
    'wizard-shark',
    'stays-if-nothing',
    '1 2\n1 2 2\n2 4',
    '122, scored as 0. Wrong: the shark stays',
  ],
  ['wizard-shark', 'smell-short', '1 3\n1 3 5\n1 2', 'is 3. Wrong: the smell timer on (1,4) is 2'],
])('%s %s says what differs first', (slug, id, text, said) => {
  const trace = compare(slug, id, mustRead(getProblem(slug), text));
  expect(translate(trace.frameAt(findMoment(trace, PARTING)).caption)).toContain(said);
});

test('work is counted on the given input', () => {
  const counts = (work) => work.map(({ count }) => Number(count));
  // Three searches. The fish are 1 and 2 steps from the shark, then 1, and then there are none.
  expect(counts(countSearching({ n: 2, cells: [9, 1, 0, 1] }))).toEqual([
    3 + 4 + 3,
    4 + 4 + 4,
    3 + 3 + 4,
  ]);
  expect(counts(countMoving(mustRead(getProblem('23290'), '1 2\n1 2 2\n2 4')))).toEqual([
    1 + 2,
    256,
  ]);
});
