// A match is a guess that some variables, seen at some site, play a role.
import { STOPPED, type Milestone } from './follower.ts';
import type { Parts } from './parts.ts';
import type { View } from './views.ts';

/** One run of the program on an input whose right run is known. */
export interface PracticeRun {
  side: number;
  milestones: Milestone[];
  /** By site, the program's values at each visit. */
  visits: Map<string, Parts[]>;
  /** What it printed, if it finished. */
  answer?: string;
  isRight: boolean;
}

export interface Match {
  site: string;
  view: View;
  /** The chapter that the site's first visit shows: 0 for the start, or 1. */
  first: number;
  /** With `first` 1: another site, whose first visit shows the start in the same variables. */
  startSite?: string;
  /** Whether the visits end when the chapters do, so that fewer or more of them mean something. */
  keepsCount?: boolean;
}

/** By role. */
export type Matches = Record<string, Match>;

/** A match's values in one run, by chapter. */
export function readChapters(
  { site, view, first, startSite = '' }: Match,
  { visits, side }: Pick<PracticeRun, 'visits' | 'side'>,
): (string | undefined)[] {
  const seen = [...(first ? [visits.get(startSite)?.[0]] : []), ...(visits.get(site) ?? [])];
  return seen.map((parts, chapter) => parts && view.read(parts, side, chapter));
}

export const milestonesOf = ({ milestones }: PracticeRun, name: string): Milestone[] =>
  milestones.filter(({ role, value }) => role === name && value !== STOPPED);

/** How a candidate did in one run. */
export interface Result {
  /** Its values, by chapter. */
  seen: string[];
  /** The telling milestones that it matched before its first miss. */
  hits: number;
  startsRight: boolean;
  isAlwaysRight: boolean;
  /** It had a wrong value, as opposed to none. */
  raisesAlarm: boolean;
  /** It had one value for each chapter that the program played. */
  fitsCount: boolean;
  isOneShort: boolean;
  endsAsAnswer: boolean;
  run: PracticeRun;
}

export function tryMatch(name: string, match: Match, run: PracticeRun, shark?: Match): Result {
  const values = readChapters(match, run);
  const milestones = milestonesOf(run, name);
  const moves = milestones.filter(({ at }) => at.chapter > 0);
  const missed = moves.findIndex(({ at, value }) => values[at.chapter] !== value);
  const seen = values.filter((value) => value !== undefined);
  const chapters = shark ? readChapters(shark, run).length : moves.length + 1;
  return {
    seen,
    hits: moves.slice(0, missed < 0 ? undefined : missed).filter(({ isTelling }) => isTelling)
      .length,
    startsRight: milestones[0]?.at.chapter === 0 && values[0] === milestones[0].value,
    isAlwaysRight: missed < 0,
    raisesAlarm: missed >= 0 && values[moves[missed].at.chapter] !== undefined,
    fitsCount: values.length === chapters,
    isOneShort: values.length === moves.length,
    endsAsAnswer: (seen.at(-1) ?? '0') === run.answer,
    run,
  };
}
