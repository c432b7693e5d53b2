import type { Mistake } from './mistake.ts';
import type { Problem } from './problem.ts';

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

export function applyTwist<Input, Rules extends object>(
  problem: Problem<Input, Rules>,
  twist: Twist<Rules>,
): Problem<Input, Rules> {
  const { changes, replaces, sentence, counterexample } = twist;
  const original = Object.entries(problem.rules).filter(([name]) => name in replaces);
  const stillApplies = (mistake: Mistake<Rules>): boolean =>
    !changes.includes(mistake.rule) && !original.some(([name]) => name in mistake.replaces);
  return {
    ...problem,
    twist,
    rules: { ...problem.rules, ...replaces },
    lessonIds: problem.lessonIds.filter((id) => !changes.includes(id)),
    mistakes: [
      {
        id: 'original-rule',
        rule: changes[0],
        counterexample,
        replaces: Object.fromEntries(original) as Partial<Rules>,
        misses: sentence,
      },
      ...problem.mistakes.filter(stillApplies),
    ],
    solve: (input, replaced) => problem.solve(input, { ...replaces, ...replaced }),
  };
}
