import type { Message } from '../i18n/message.ts';
import type { Solution } from './problem.ts';

/** Names a moment by meaning, not by index, so it can be found again after the input changes. */
export interface Moment<Kind extends string = string> {
  /** The meal or round, from 1. The starting position is chapter 0. */
  chapter: number;
  kind: Kind;
  /** Tells apart steps of one kind in one chapter: a frontier's distance. */
  depth: number;
}

export interface Step<Kind extends string = string> extends Moment<Kind> {
  /** The ids of the rules that act in this step. */
  rules: readonly string[];
}

export interface Captioned {
  /** One sentence that says why this step happens. */
  caption: Message;
}

/** A finished run. It stores changes; the picture for a step is worked out on demand. */
export interface Trace<Frame extends Captioned = Captioned> extends Solution {
  steps: Step[];
  /** Every kind of step, in the order in which they come within a chapter. */
  kinds: readonly string[];
  frameAt(index: number): Frame;
  /** In a comparison, the index of the first step at which the two runs differ. */
  parting?: number;
}

/** Wherever a comparison's runs first differ, however the input changes. */
export const PARTING: Moment = { chapter: 0, kind: 'parting', depth: 0 };

/** The index of the step at `moment` or, if this run has none, of the last step before it. */
export function findMoment({ steps, kinds, parting = 0 }: Trace, moment: Moment): number {
  if (moment.kind === PARTING.kind) return parting;
  const index = steps.findLastIndex(
    ({ chapter, kind, depth }) =>
      (chapter - moment.chapter ||
        kinds.indexOf(kind) - kinds.indexOf(moment.kind) ||
        depth - moment.depth) <= 0,
  );
  return Math.max(index, 0);
}

/** Writes a moment as `2.frontier.3`, the form used by lessons and links. */
export function printMoment({ chapter, kind, depth }: Moment): string {
  return `${chapter}.${kind}.${depth}`;
}

export function readMoment(text: string): Moment | undefined {
  const match = /^(\d{1,6})\.([a-z-]+)(?:\.(\d{1,6}))?$/.exec(text);
  return match ? { chapter: +match[1], kind: match[2], depth: +(match[3] ?? 0) } : undefined;
}
