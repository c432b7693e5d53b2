import type { KeysUnder } from '../i18n/keys.ts';

/** Every mistake has a name in the catalog, under `mistake.<id>`. */
export type MistakeId = KeysUnder<'mistake.'>;

/** The right rules with one replaced. */
export interface Mistake<Rules = unknown> {
  id: MistakeId;
  /** The id of the rule that it misreads. */
  rule: string;
  /** Whether a program with this mistake still passes every official sample. */
  passesSamples?: boolean;
  /** The method, wrong on purpose, that makes it. A figure's switch for it starts a comparison. */
  method?: string;
  /** The smallest known input that exposes it, with "/" for each line break. */
  counterexample: string;
  replaces: Partial<Rules>;
  /** In a twist: the sentence of its statement that this misses. */
  misses?: KeysUnder<'sentence.'>;
  /** The same, made on top of other rules: for a mistake that can share a rule with another. */
  over?(base: Rules): Partial<Rules>;
}

export function findMistake(
  { mistakes }: { mistakes: readonly Mistake[] },
  id: unknown,
): Mistake | undefined {
  return mistakes.find((mistake) => mistake.id === id);
}

/** The mistake that a method makes, if it is wrong on purpose. */
export function findMistakeOf(
  { mistakes }: { mistakes: readonly Mistake[] },
  method: string,
): Mistake | undefined {
  return mistakes.find((mistake) => mistake.method === method);
}
