import { describe, expect, test } from 'vitest';
import { createTimeline } from '../../../components/player/timeline.ts';
import { loadDefinition } from '../../../components/problems/registry.tsx';
import { graderFor } from '../../../src/checker/graders/index.ts';
import { listSamples, readExample, readProjectFile } from '../../../src/course/files.ts';
import { getTranslate, LANGUAGES } from '../../../src/i18n/catalog.ts';
import { homeOf } from '../../../src/problems/problem.ts';
import { findMoment, readMoment } from '../../../src/problems/trace.ts';
import { getTwist, TWISTS } from '../../../src/problems/twists.ts';
import { mustRead, readCases } from '../../support/cases.ts';
import { checkWith, listMistakes } from '../../support/checking.ts';
import { sample } from '../../support/scope.ts';

const readSample = (problem, index = 0) =>
  mustRead(problem, readExample(problem.slug, listSamples(problem.twist)[index]));

/** A program that follows the twist's rules, but for these. */
const runnerFor = (problem, replaces) => async (text) => {
  const { ok, input } = problem.read(text);
  const stdout = ok ? problem.solve(input, replaces).answer : '';
  return { ending: ok ? 'finished' : 'crash', stdout, stderr: '' };
};

describe.each(TWISTS)('$twist.id', (problem) => {
  const { id, halfMade } = problem.twist;
  const [original] = problem.mistakes;
  const misreadings = [original, ...Object.values(halfMade)];

  test('agrees with a separate implementation, and so does its original rule', () => {
    const cases = readCases('twists').filter(({ twist }) => twist === id);
    expect(cases).toHaveLength(24);
    for (const { input, answer, original: before } of cases) {
      expect(problem.solve(mustRead(problem, input)).answer, input).toBe(answer);
      expect(problem.solve(mustRead(problem, input), original.replaces).answer, input).toBe(before);
    }
  });

  test('has five cases that fail the original solution, and five for each half-made change', () => {
    const suite = graderFor(problem).suite();
    const right = suite.map((input) => problem.solve(input));
    expect(right.flatMap(({ notices }) => notices)).toEqual([]);
    for (const { replaces, misses } of misreadings) {
      const failed = suite.filter(
        (input, at) => problem.solve(input, replaces).answer !== right[at].answer,
      );
      expect(failed.length, misses).toBeGreaterThanOrEqual(5);
    }
  });

  test('has samples and a counterexample that the original solution fails', () => {
    const stored = mustRead(problem, original.counterexample.replaceAll('/', '\n'));
    for (const input of [readSample(problem), readSample(problem, 1), stored])
      expect(problem.solve(input, original.replaces).answer).not.toBe(problem.solve(input).answer);
  });

  test.each(LANGUAGES)('quotes only what its statement says in %s', (language) => {
    const statement = readProjectFile(`content/statements/${language}/${id}.mdx`);
    for (const { misses } of misreadings)
      expect(statement).toContain(getTranslate(language)(`sentence.${misses}`));
  });

  test.each(sample(misreadings, 4))('tells a program that it misses $misses', async (slip) => {
    const { diagnosis } = await checkWith(problem, runnerFor(problem, slip.replaces));
    expect(diagnosis.mistakes).toMatchObject([
      { id: slip === original ? 'original-rule' : 'half-made', misses: slip.misses },
    ]);
  });

  test('can draw and caption every step, alone and beside each mistake', async () => {
    const { trace, compare } = await loadDefinition(homeOf(problem));
    const input = readSample(problem);
    const mistakes = sample(problem.mistakes, 5);
    for (const run of [trace(input), ...mistakes.map(({ replaces }) => compare(input, replaces))]) {
      expect(run.answer).toBe(problem.solve(input).answer);
      const timeline = createTimeline(run, 'fine');
      for (let at = timeline.placeAt(0); at; at = timeline.beside(at, 1))
        for (const language of LANGUAGES)
          expect(getTranslate(language)(at.line.frameAt(at.index).caption)).not.toMatch(
            /undefined|NaN/,
          );
    }
  });
});

test('a mistake in a rule that the twist keeps is named as ever', async () => {
  const problem = getTwist('baby-shark', 'round-sea');
  const { replaces } = problem.mistakes.find(({ id }) => id === 'eats-equal');
  expect(listMistakes(await checkWith(problem, runnerFor(problem, replaces)))).toEqual([
    'eats-equal',
  ]);
});

test.each([
  ['big-appetite', '1.tie-row', '(4,2) wins because row 4 is nearest the bottom'],
  ['big-appetite', '3.tie-size', '(1,3) wins because its size, 2, is the biggest'],
  ['by-weight', '4.eat', 'adds 2 to the belly, which now holds 3 of the 3'],
  ['round-sea', '1.path', 'way to (2,1) is 1 step long'],
  ['high-ground', '1.choose', 'its end, (1,3), is higher than (2,4)'],
  ['shy-copies', '1.appear', 'keep 1 of the copies from appearing: 2 left + 2 copied = 4'],
  ['long-swim', '1.routes', '228 of the 256 routes'],
])('%s explains %s by its own rule', async (id, moment, words) => {
  const problem = TWISTS.find(({ twist }) => twist.id === id);
  const trace = (await loadDefinition(homeOf(problem))).trace(readSample(problem));
  const { caption } = trace.frameAt(findMoment(trace, readMoment(moment)));
  expect(getTranslate('en')(caption)).toContain(words);
});
