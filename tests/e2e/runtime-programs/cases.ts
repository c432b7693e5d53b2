import { expect } from '@playwright/test';

/** A case is a piece of program, run with the numbers 3 and 4, and the outcome it must have. */
export const sum = (code, more = {}) => [code, { ending: 'finished', stdout: '7\n', ...more }];
export const sumFromFile = (code) => sum(code, { read: expect.stringContaining('input.txt') });
export const ends = (ending, code, stderr = /(?:)/, fault = undefined) => [
  code,
  { ending, stderr: expect.stringMatching(stderr), ...(fault && { fault }) },
];
export const exhausts = (exhausted, code) => [code, { ending: 'our-limit', exhausted }];

export const branches = (cases, branch) =>
  Object.entries(cases)
    .map(([name, [code]]) => branch(name, code))
    .join('\n');

/** The first line is 20 bytes, so that Python can read it without buffering the rest. */
export const inputFor = (name) => `${name.padEnd(19)}\n3 4\n`;
