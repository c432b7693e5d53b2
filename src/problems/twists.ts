import { babyShark } from './baby-shark/index.ts';
import { bigAppetite } from './baby-shark/twists/big-appetite.ts';
import { byWeight } from './baby-shark/twists/by-weight.ts';
import { roundSea } from './baby-shark/twists/round-sea.ts';
import type { Problem } from './problem.ts';
import { applyTwist } from './twist.ts';
import { wizardShark } from './wizard-shark/index.ts';
import { highGround } from './wizard-shark/twists/high-ground.ts';
import { longSwim } from './wizard-shark/twists/long-swim.ts';
import { shyCopies } from './wizard-shark/twists/shy-copies.ts';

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
