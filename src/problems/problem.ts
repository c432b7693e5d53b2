import type { Message } from '../i18n/message.ts';
import type { Mistake } from './mistake.ts';
import type { Row } from './reading/tokens.ts';
import type { Twist } from './twist.ts';

/** The answer of a wrong rule that would loop for ever. */
export const NEVER_ENDS = 'never ends';

export interface Solution {
  answer: string;
  /** Ways in which this input is outside what the contest would give. */
  notices: Message[];
}

export interface Refusal {
  cause: Message;
  line?: number;
}

export type Reading<Input> =
  { ok: true; input: Input; notices: Message[] } | ({ ok: false } & Refusal);

export interface Problem<Input = unknown, Rules = unknown> {
  slug: string;
  /** Its number on Baekjoon Online Judge. */
  number: number;
  /** In course order. Each is a lesson's slug and a code region's name. */
  ruleIds: readonly string[];
  /** The rules, and between them the lessons on technique. */
  lessonIds: readonly string[];
  rules: Rules;
  /** If this is a twist of the problem that `slug` names. */
  twist?: Twist<Rules>;
  mistakes: readonly Mistake<Rules>[];
  /** How big an input is: the first number counts most. */
  measure(input: Input): number[];
  describeSize(size: number[]): Message;
  /** Only in its own form. What a reader pastes goes through `src/judges/read.ts`. */
  read(text: string): Reading<Input>;
  /** Refuses by throwing, so it is for use inside `attemptReading`. */
  readRows(rows: Row[], notices: Message[]): Input;
  /** How many numbers there are in a case that begins with this one. */
  countNumbers(first: number): number;
  print(input: Input): string;
  /** Runs the one simulation, with any rules in `replaced` standing in for the right ones. */
  solve(input: Input, replaced?: Partial<Rules>): Solution;
}

/** Its own page's path, which also names it in storage. */
export const homeOf = ({ slug, twist }: Problem): string =>
  twist ? `${slug}/twists/${twist.id}` : slug;
