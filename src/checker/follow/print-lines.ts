// Reads the lines that a reader adds in any language: SHARK, a row, a column, and perhaps more.
import { say, type Message } from '../../i18n/message.ts';
import { listPrintLines } from '../output.ts';
import { isRight, type Trial } from '../trial.ts';
import { matchRoles, type Match, type PracticeRun } from './roles.ts';
import type { Follower, Role } from './follower.ts';
import { takeApart, type Parts } from './parts.ts';
import type { Value } from './recording.ts';
import { compare, concludeFromPrints, type Following } from './sightings.ts';

const SITE = 'probe';
const MOST_RUNS = 40;
const LONGEST_REST = 20_000;

/** A number, a row of them, or nested lists of numbers as Python, Java or JSON print them. */
function readRest(text: string): Value {
  try {
    const isBareList = /^\d+( \d+)+$/.test(text);
    const json = isBareList
      ? `[${text.split(' ')}]`
      : text.replaceAll('(', '[').replaceAll(')', ']');
    return text.length <= LONGEST_REST && /^[-\d\s,[\]]+$/.test(json) ? JSON.parse(json) : '';
  } catch {
    return '';
  }
}

function readLine(line: string): Parts {
  const [, row, column, rest = ''] = /^\W*?(-?\d+)[\s,]+(-?\d+)[)\]]?[\s,]*(.*)$/.exec(line) ?? [];
  return takeApart({ ':row': Number(row), ':column': Number(column), 'more:rest': readRest(rest) });
}

const listLineVisits = ({ outcome }: Trial): Map<string, Parts[]> =>
  new Map([[SITE, listPrintLines(outcome.stdout).map(readLine)]]);

/** How the lines are to be read: from 0 or 1, in which order, and whether the first is the start. */
function matchLines(follower: Follower, trials: Trial[]): Record<string, Match> {
  const runs = trials
    .filter(({ outcome }) => outcome.ending === 'finished' && outcome.stdout.includes('SHARK'))
    .slice(0, MOST_RUNS)
    .map((trial): PracticeRun => ({
      side: follower.sideOf(trial.input),
      milestones: follower.listMilestones(trial.input),
      visits: listLineVisits(trial),
      answer: trial.answer,
      isRight: isRight(trial),
    }));
  // The reader has said what these are, so they need no start to prove it.
  const told = ['shark', ...follower.printedRoles].map((name): [string, Role] => [
    name,
    { ...follower.roles[name], needsStart: false, isTold: true },
  ]);
  return matchRoles(Object.fromEntries(told), runs);
}

export function followPrintLines(follower: Follower, failed: Trial, trials: Trial[]): Following {
  const matches = matchLines(follower, trials);
  if (!matches.shark) return { hasOddLines: trials.length > 1 };
  const isCut = failed.outcome.ending !== 'finished';
  const visits = listLineVisits(failed);
  // Only the start of a cut-off run's output is kept, and its last line may be half a line.
  if (isCut) visits.forEach((lines) => lines.pop());
  const source = (): Message => say('follow.printed');
  const seen = compare(follower, failed.input, matches, visits, isCut, source);
  return concludeFromPrints(follower, failed, ...seen);
}
