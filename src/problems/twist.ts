import type { Mistake } from './mistake.ts';

type Sentence = NonNullable<Mistake['misses']>;

/** A problem with some rules replaced. Its statement is `content/statements/<language>/<id>.mdx`. */
export interface Twist<Rules = unknown> {
  id: string;
  /** The lessons that do not hold for it, nor their mistakes. The first is the rule that changes. */
  changes: string[];
  replaces: Partial<Rules>;
  /** The sentence that a solution to the original problem misses. */
  sentence: Sentence;
  /** A small input on which that solution is wrong, with "/" for each line break. */
  counterexample: string;
  /** Ways to get the change partly right, each on top of `replaces`. */
  halfMade: Record<string, { misses: Sentence; replaces: Partial<Rules> }>;
  /** Inputs, written likewise, for what the problem's own suite tests too seldom. */
  cases?: string[];
}
