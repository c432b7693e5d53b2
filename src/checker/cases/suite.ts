import { graderFor } from '../graders/index.ts';
import type { Setup } from '../trial.ts';

/** The problem's suite, without the cases that this judge would never give. */
export const listCases = ({ problem, judge }: Pick<Setup, 'problem' | 'judge'>): unknown[] =>
  graderFor(problem)
    .suite()
    .filter((input) => !judge.ruleOut?.(problem, input));
