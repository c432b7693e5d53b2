import { check } from '../../src/checker/check.ts';
import { boj } from '../../src/judges/boj.ts';

/** A check in which no time passes, so that a busy machine does as much as an idle one. */
export const checkWith = (problem, run, options) =>
  check({ problem, judge: boj, run, clock: () => 0, timeLimit: 10_000, ...options });

export const listMistakes = ({ diagnosis }) => diagnosis?.mistakes.map(({ id }) => id) ?? [];
