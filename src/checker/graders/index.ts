import type { Problem } from '../../problems/problem.ts';
import { gradeBabyShark } from './baby-shark/index.ts';
import type { Grader } from './grader.ts';
import { fitToTwist } from './twist.ts';
import { gradeWizardShark } from './wizard-shark/index.ts';

const MAKERS: Record<string, (rules: never) => Grader> = {
  'baby-shark': gradeBabyShark,
  'wizard-shark': gradeWizardShark,
};
const graders = new WeakMap<Problem, Grader>();

export function graderFor(problem: Problem): Grader {
  const grader =
    graders.get(problem) ?? fitToTwist(MAKERS[problem.slug](problem.rules as never), problem);
  graders.set(problem, grader);
  return grader;
}
