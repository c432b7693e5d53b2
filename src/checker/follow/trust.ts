// Whether to believe that a variable plays a role. Believing the wrong one would blame right code.
import type { Role } from './follower.ts';
import type { Match, PracticeRun, Result } from './match.ts';
import { readPlace } from './views.ts';

export interface Evidence {
  role: Role;
  /** One for each practice run. */
  results: Result[];
  /** The runs in which the answer, and every role found so far, was right. */
  calm: PracticeRun[];
  /** It is called what such a variable usually is. */
  isNamed: boolean;
  match: Match;
}

type Test = (result: Result) => boolean;

const count = (results: Result[], test: Test): number => results.filter(test).length;
const mostly = (results: Result[], test: Test): boolean =>
  count(results, test) >= results.length / 2;
const usually = (results: Result[], test: Test): boolean =>
  results.length > 0 && count(results, test) >= 0.75 * results.length;

const listFinished = (results: Result[]): Result[] =>
  results.filter(({ run }) => run.answer !== undefined);
const countHits = (results: Result[]): number => results.reduce((sum, { hits }) => sum + hits, 0);
const startsRight = (results: Result[]): boolean => mostly(results, (one) => one.startsRight);

/** A constant, or a copy of the input, can be right without keeping track of anything. */
function changes(results: Result[]): boolean {
  const later = results.flatMap(({ seen }) => seen.slice(startsRight(results) ? 1 : 0));
  const moving = count(results, ({ seen }) => new Set(seen).size > 1);
  return new Set(later).size > 1 && (!startsRight(results) || moving > 1);
}

/** On different inputs a shark begins in different places, and keeps to no one row or column. */
function roams(results: Result[]): boolean {
  const places = results.flatMap(({ seen }) => seen.map(readPlace));
  const starts = results.map(({ seen }) => seen[0]);
  return [starts, places.map(([row]) => row), places.map(([, column]) => column)].every(
    (values) => new Set<unknown>(values).size >= 3,
  );
}

/** One that differs where all else goes right means something other than we think. */
function criesWolf({ results, calm }: Evidence): boolean {
  const alarms = results.filter(({ raisesAlarm }) => raisesAlarm);
  return alarms.length > 1 && usually(alarms, ({ run }) => calm.includes(run));
}

/** A site that is passed only once may be the program's end, which shows its last chapter. */
const mayBeTheEnd = ({ results, match }: Evidence): boolean =>
  match.first === 1 &&
  results.every(({ run }) => !run.visits.get(match.site)?.[1]) &&
  results.some(({ raisesAlarm }) => raisesAlarm);

/** It is right more often than chance would be. */
function isOftenRight({ role, results }: Evidence): boolean {
  // A wrong run may have too few chapters, which is not the fault of the reader's printed lines.
  const right = role.isTold ? results.filter(({ run }) => run.isRight) : [];
  const keepsStep =
    startsRight(results) ||
    [listFinished(results), right].some((some) => usually(some, ({ fitsCount }) => fitsCount));
  // The cell that a search takes next is often the first meal, but seldom the second too.
  const lasts =
    !role.startsSearches ||
    usually(results, ({ hits }) => hits > 0) ||
    count(results, ({ hits }) => hits > 1) > 2;
  return countHits(results) >= role.fewestHits && keepsStep && lasts;
}

/** Though it may never be right, it is seen once a chapter, and begins or ends as it should. */
function hasTheShape({ role, results, match }: Evidence): boolean {
  const finished = listFinished(results);
  const showsStart = match.first === 0 && startsRight(results);
  // The top of a loop over the rounds is not come to after the last.
  const fits = ({ fitsCount, isOneShort }: Result): boolean =>
    fitsCount || (isOneShort && showsStart && !!role.findWrongPart);
  if (!usually(finished, fits)) return false;
  return role.isAnswer
    ? usually(finished, ({ endsAsAnswer }) => endsAsAnswer) && (showsStart || match.first === 1)
    : showsStart;
}

/** Its name says what it is for, and it always starts alike, if not rightly. */
function isKnownByName({ role, results, isNamed }: Evidence): boolean {
  const [start, another] = new Set(results.map(({ seen }) => seen[0]));
  return isNamed && !role.isPlace && start !== undefined && !another;
}

function isBelieved(evidence: Evidence): boolean {
  const { role, results } = evidence;
  if (!results.every(({ seen }) => role.isPlausible?.(seen) ?? true)) return false;
  if (mayBeTheEnd(evidence) || (role.needsStart && !startsRight(results))) return false;
  if (
    (role.needsFirstMove || (role.isPlace && !role.isTold && !startsRight(results))) &&
    !mostly(results, ({ hits }) => hits > 0)
  )
    return false;
  if (role.isPlace && !roams(results)) return false;
  const isProven =
    role.isTold || (startsRight(results) && (role.isPlace || isOftenRight(evidence)));
  if (!isProven && criesWolf(evidence)) return false;
  // A program that gives one answer to everything may never move its shark.
  const isStuck =
    new Set(results.map(({ run }) => run.answer)).size === 1 &&
    results.every(({ seen }) => new Set(seen).size <= 1);
  if (role.isPlace && isStuck && startsRight(results)) return true;
  // A meal's own distance is the time too, but only at first.
  const isUsuallyRight = usually(results, ({ isAlwaysRight }) => isAlwaysRight);
  return (
    changes(results) &&
    (hasTheShape(evidence) || (isOftenRight(evidence) && (!role.isAnswer || isUsuallyRight)))
  );
}

/** How well a variable fits a role; 0 if we cannot trust it. */
export function score(evidence: Evidence): number {
  const { role, results } = evidence;
  const fits = count(listFinished(results), ({ fitsCount }) => fitsCount);
  const points =
    countHits(results) + 1.5 * count(results, (one) => one.startsRight) + fits + +evidence.isNamed;
  // The nearest fish, or the last found, often equals the shark's next place, but never its first.
  const bonus = role.isPlace && startsRight(results) ? results.length : 0;
  // What is printed is the program's own clock, though another variable may keep better time.
  const isPrinted = role.isAnswer && listFinished(results).every((one) => one.endsAsAnswer);
  if (isBelieved(evidence)) return (isPrinted ? 10 : 1) * (points + bonus + +changes(results));
  // A name is the last resort, so it is worth less than any other evidence.
  const isPlausible = results.every(({ seen }) => role.isPlausible?.(seen) ?? true);
  return isPlausible && isKnownByName(evidence) ? points / 1000 : 0;
}
