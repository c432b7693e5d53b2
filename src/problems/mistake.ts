import type { Problem } from './problem.ts';

/** The right rules with one replaced. */
export interface Mistake<Rules = unknown> {
  id: string;
  /** The id of the rule that it misreads. */
  rule: string;
  /** Whether a program with this mistake still passes every official sample. */
  passesSamples?: boolean;
  replaces: Partial<Rules>;
}

export function findMistake({ mistakes }: Problem, id: unknown): Mistake | undefined {
  return mistakes.find((mistake) => mistake.id === id);
}

/** Negative if size `a` is the smaller. Sizes come from `Problem.measure`. */
export function compareSizes(a: number[], b: number[]): number {
  return a.map((part, index) => part - b[index]).find(Boolean) ?? 0;
}
