import { babyShark } from './baby-shark/index.ts';
import { bigAppetite } from './baby-shark/twists/big-appetite.ts';
import { byWeight } from './baby-shark/twists/by-weight.ts';
import { roundSea } from './baby-shark/twists/round-sea.ts';
import type { Mistake } from './mistake.ts';
import type { Problem } from './problem.ts';
import type { Twist } from './twist.ts';
import { wizardShark } from './wizard-shark/index.ts';
import { highGround } from './wizard-shark/twists/high-ground.ts';
import { longSwim } from './wizard-shark/twists/long-swim.ts';
import { shyCopies } from './wizard-shark/twists/shy-copies.ts';

function applyTwist<Input, Rules extends object>(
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

/** Each problem's, the easiest first. */
export const TWISTS: readonly Problem[] = [
  ...[bigAppetite, byWeight, roundSea].map((twist) => applyTwist(babyShark, twist)),
  ...[highGround, shyCopies, longSwim].map((twist) => applyTwist(wizardShark, twist)),
];

export const listTwists = (slug: string): Problem[] => TWISTS.filter((one) => one.slug === slug);

export function getTwist(slug: string, id: string): Problem {
  const found = listTwists(slug).find(({ twist }) => twist?.id === id);
  if (found) return found;
  const known = listTwists(slug).map(({ twist }) => twist?.id);
  throw new Error(`${slug} has no twist "${id}". Use one of: ${known.join(', ')}.`);
}
