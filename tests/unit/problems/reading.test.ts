import { expect, test } from 'vitest';
import { getTranslate } from '../../../src/i18n/catalog.ts';
import { boj } from '../../../src/judges/boj.ts';
import { readOneCase } from '../../../src/judges/read.ts';
import { getProblem } from '../../../src/problems/registry.ts';
import { PASTED_INPUTS } from '../../support/inputs.ts';

const translate = getTranslate('en');

test.each(PASTED_INPUTS)('$problem: $name', ({ problem: number, input, answer, line, says }) => {
  const problem = getProblem(number);
  const reading = readOneCase(problem, input, boj);
  if (answer === undefined) {
    expect(translate(reading.cause)).toContain(says);
    expect(reading.line ?? null).toBe(line);
    return;
  }
  const solution = problem.solve(reading.input);
  const notices = [...reading.notices, ...solution.notices].map((notice) => translate(notice));
  expect(solution.answer).toBe(answer);
  expect(notices).toEqual(says ? [expect.stringContaining(says)] : []);
});
