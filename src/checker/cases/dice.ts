import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import type { Roll } from '../../problems/random.ts';

export function seededRoll(seed: number): Roll {
  const generator = mersenne(seed);
  return (limit) => uniformInt(generator, 0, limit - 1);
}

/** A whole number from `low` to `high`, both included. */
export function between(roll: Roll, low: number, high: number): number {
  return low + roll(high - low + 1);
}

export function pick<Item>(roll: Roll, items: readonly Item[]): Item {
  return items[roll(items.length)];
}

/** Up to `count` of the items, in random order, none taken twice. */
export function draw<Item>(roll: Roll, items: readonly Item[], count: number): Item[] {
  const left = [...items];
  const drawn: Item[] = [];
  while (drawn.length < count && left.length > 0) drawn.push(...left.splice(roll(left.length), 1));
  return drawn;
}
