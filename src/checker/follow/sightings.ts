// Holds what a program was seen to have against the right run's milestones.
import { say, type Message } from '../../i18n/message.ts';
import type { Moment } from '../../problems/trace.ts';
import type { Trial } from '../trial.ts';
import {
  STOPPED,
  type Follower,
  type Insight,
  type Parting,
  type Seen,
  type Sighting,
} from './follower.ts';
import { readChapters, type Match, type Matches } from './match.ts';
import type { Parts } from './parts.ts';

export interface Following {
  parting?: Parting;
  /** What the parting is drawn on, if not the verdict's own case. */
  input?: unknown;
  /** The parting's moment, if its meal or round is sure, or as sure as the reader's own lines allow. */
  partsAt?: Moment;
  /** The reader's SHARK lines do not come once a chapter, or name no place that we can match. */
  hasOddLines?: boolean;
  /** Whether its variables could be recorded. */
  isWatched?: boolean;
  /** What it calls the first row, where that is known. */
  base?: number;
  /** For stepping through it: the step at which each chapter begins, and the one to open at. */
  chapterSteps?: number[];
  step?: number;
  /** The line that last changed what is wrong. */
  line?: number;
}

/** The program's value at each milestone up to its first difference, and that difference. */
export function compare(
  follower: Follower,
  { input, answer }: Trial,
  matches: Matches,
  visits: Map<string, Parts[]>,
  isCut: boolean,
  sourceOf: (match: Match) => Message,
): Seen {
  const side = follower.sideOf(input);
  const milestones = follower.listMilestones(input);
  const canStop = milestones.some(({ value }) => value === STOPPED);
  // A clock that keeps step with the shark, and ends as the answer, shows that we miss no chapter.
  const isClocked =
    answer === '0' || Object.keys(matches).some((role) => follower.roles[role].isAnswer);
  const chapters = new Map(
    Object.entries(matches).map(([role, match]) => [role, readChapters(match, { visits, side })]),
  );
  const sightings = milestones.map((milestone): Sighting => {
    const { role, at, value } = milestone;
    const [match, values] = [matches[role], chapters.get(role)];
    if (!values) return { ...milestone, source: say('follow.printed') };
    const hasStopped =
      role === 'shark' && canStop && !isCut && at.chapter === values.length && at.chapter > 0;
    // A later move shows that it did not stop, even where a count of visits would not.
    const onward =
      value === STOPPED
        ? values.slice(at.chapter).find((one) => one !== values[at.chapter - 1])
        : undefined;
    if (onward && values[0]) return { ...milestone, seen: onward, source: sourceOf(match) };
    const seen = hasStopped ? STOPPED : values[at.chapter];
    const isAboutCount = seen === STOPPED ? !isClocked : value === STOPPED;
    // A run that never ends has no count to keep, and one visit too many may be its way of stopping.
    const goesRound = isCut && at.chapter > 1 && values.length > at.chapter + 1;
    return {
      ...milestone,
      seen: isAboutCount && !match.keepsCount && !goesRound ? undefined : seen,
      source: sourceOf(match),
    };
  });
  const isAside = ({ role }: Sighting): boolean => !!follower.roles[role].isAside;
  const main = sightings.filter((one) => !isAside(one));
  const index = main.findIndex(({ seen, value }) => seen !== undefined && seen !== value);
  const wrong: Sighting | undefined = main[index];
  const asides = sightings.filter((one) => isAside(one) && one.at.chapter === wrong?.at.chapter);
  return { before: wrong ? main.slice(0, index) : main, wrong, asides };
}

/** With more, the reader would not know where to begin. */
const MOST_LESSONS = 2;

export function conclude(
  follower: Follower,
  { input, outcome }: Trial,
  seen: Seen,
  more?: Insight,
): Following {
  // A run that never got to its end has not been seen to be right all the way.
  const found =
    seen.wrong || outcome.ending === 'finished' ? follower.explain(input, seen) : undefined;
  if (!found) return {};
  const parting = {
    ...found,
    sentences: [...found.sentences, ...(more?.sentences ?? [])],
    lessons: [...new Set(more?.lessons ?? found.lessons)].slice(0, MOST_LESSONS),
    theirs: found.theirs && { ...found.theirs, ...more?.theirs },
  };
  return { parting, partsAt: parting.isSure ? parting.at : undefined };
}
