import type { KeysUnder } from '../../i18n/keys.ts';
import type { Message } from '../../i18n/message.ts';
import type { Mistake } from '../../problems/mistake.ts';
import type { Follower } from '../follow/follower.ts';

/** A mistake, or another way of making it. */
export interface Suspect<Rules = unknown> extends Omit<Mistake<Rules>, 'counterexample'> {
  variant?: { id: string; description?: Message };
}

/** Something to tell the reader, with the lessons that teach it. */
export interface Note {
  message: Message;
  lessons?: string[];
}

export type Trait = KeysUnder<'trait.'>;

/** What the checker needs from a problem beyond its solver: its cases, and how programs go wrong. */
export interface Grader<Input = unknown> {
  /** The seeded suite: always the same, within the contest's limits, small cases first. */
  suite(): Input[];
  /** Inputs a little smaller or plainer than this one, the boldest cuts first. */
  shrink(input: Input): Iterable<Input>;
  /** These are tried first, so one that is its plain mistake over again gives that a description. */
  variants: Suspect[];
  /** Roughly the work that the usual slow program does on an input. */
  weigh(input: Input): number;
  whySlow: Note;
  /** Things that happen in only some runs, each with its lesson. */
  traits: Partial<Record<Trait, string>>;
  findTraits(input: Input): Set<Trait>;
  follower: Follower<Input>;
}

export function listOrders<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) =>
    listOrders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  );
}
