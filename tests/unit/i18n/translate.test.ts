import { expect, onTestFinished, test } from 'vitest';
import { getTemplates, getTranslate } from '../../../src/i18n/catalog.ts';
import { ko } from '../../../src/i18n/ko/index.ts';
import { addParticle } from '../../../src/i18n/particles.ts';

const [english, korean] = [getTemplates('en'), getTemplates('ko')];

test.each([
  ['1', '은/는', '1은'],
  ['2', '은/는', '2는'],
  ['10', '이/가', '10이'],
  ['214', '을/를', '214를'],
  ['(2,3)', '과/와', '(2,3)과'],
  ['(3,2)', '과/와', '(3,2)와'],
  ['(1,1)', '으로/로', '(1,1)로'],
  ['8', '으로/로', '8로'],
  ['6', '으로/로', '6으로'],
  ['1,000,000', '이/가', '1,000,000이'],
  ['2,000,000,000,000', '이/가', '2,000,000,000,000가'],
  ['상어', '이/가', '상어가'],
  ['벽', '이/가', '벽이'],
])('%s with %s is %s', (text, forms, joined) => {
  expect(addParticle(text, forms.split('/'))).toBe(joined);
});

test('English nouns agree with their numbers', () => {
  const sizes = [1, 1200].map((rounds) =>
    getTranslate('en')('wizard.measure', { fish: 2, rounds }),
  );
  expect(sizes).toEqual(['2 fish and 1 round', '2 fish and 1,200 rounds']);
});

test('Korean has the same strings, with the same values in each', () => {
  const outline = (templates) =>
    Object.fromEntries(
      Object.entries(templates).map(([key, text]) => [key, new Set(text.match(/(?<=\{)\w+/g))]),
    );
  expect(outline(korean)).toEqual(outline(english));
});

test('no Korean string fixes a particle after a computed value, or uses an English plural', () => {
  const fixed = /\}(?:[은는이가을를과와]|으?로)(?![가-힣])|\{\w+:[^}]*\|/;
  expect(Object.values(korean).filter((text) => fixed.test(text))).toEqual([]);
});

test('a missing string stops the build', () => {
  const { 'player.play': play } = ko.player;
  onTestFinished(() => void (ko.player['player.play'] = play));
  delete ko.player['player.play'];
  expect(() => getTemplates('ko')).toThrow('No ko string for player.play');
});

test.each([
  ['en', ['(1,1)'], '(1,1)'],
  ['en', ['(1,1)', '(1,2)', '(1,3)'], '(1,1), (1,2) and (1,3)'],
  ['ko', ['(1,1)', '(1,2)'], '(1,1)과 (1,2)'],
])('%s joins %j as %s', (language, value, joined) => {
  expect(getTranslate(language)('player.value', { value })).toBe(joined);
});
