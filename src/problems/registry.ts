import { babyShark } from './baby-shark/index.ts';
import type { Problem } from './problem.ts';
import { wizardShark } from './wizard-shark/index.ts';

export const PROBLEMS: readonly Problem[] = [babyShark, wizardShark];

/** Finds a problem by its slug or its number. */
export function getProblem(name: string): Problem {
  const problem = PROBLEMS.find(({ slug, number }) => name === slug || name === String(number));
  if (problem) return problem;
  const known = PROBLEMS.map(({ slug, number }) => `${slug} (${number})`).join(' or ');
  throw new Error(`There is no problem called "${name}". Use ${known}.`);
}
