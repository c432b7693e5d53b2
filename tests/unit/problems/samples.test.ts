import { expect, test } from 'vitest';
import { PROBLEMS } from '../../../src/problems/registry.ts';
import { hasSamples, mustRead, NO_SAMPLES, readSamples } from '../../support/cases.ts';

test('the 14 official samples pass', ({ skip }) => {
  skip(!hasSamples, NO_SAMPLES);
  expect.assertions(14);
  for (const problem of PROBLEMS) {
    for (const { input, answer } of readSamples(problem.number)) {
      expect(problem.solve(mustRead(problem, input)).answer).toBe(answer);
    }
  }
});
