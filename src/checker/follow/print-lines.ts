// Reads the lines that a reader adds in any language: SHARK, a row, a column, and perhaps more.
import { say } from '../../i18n/message.ts';
import { graderFor } from '../graders/index.ts';
import { listPrintLines } from '../output.ts';
import { createAttempt, isCutOff, isRight, type Setup, type Trial } from '../trial.ts';
import type { Role } from './follower.ts';
import type { PracticeRun } from './match.ts';
import { takeApart, type Parts } from './parts.ts';
import { findSuccesses } from './practice.ts';
import { matchRoles } from './roles.ts';
import { compare, conclude, type Following } from './sightings.ts';
import type { Value } from './values.ts';

/** A number, a row of them, or nested lists of numbers as Python, Java or JSON print them. */
function readRest(text: string): Value {
  const isBareList = /^\d+( \d+)+$/.test(text);
  try {
    return JSON.parse(
      isBareList
        ? `[${text.split(' ')}]`
        : text
            .replaceAll('(', '[')
            .replaceAll(')', ']')
            .replace(/[^-\d,[\]]/g, ''),
    );
  } catch {
    return null;
  }
}

function readLine(line: string): Parts {
  const [, row, column, rest = ''] = /^\W*?(-?\d+)[\s,]+(-?\d+)[)\]]?[\s,]*(.*)$/.exec(line) ?? [];
  return takeApart({
    ':row': Number(row),
    ':column': Number(column),
    'more:rest': readRest(rest.slice(0, 20_000)),
  });
}

function listVisits(trial: Trial): Map<string, Parts[]> {
  const lines = listPrintLines(trial.outcome.stdout);
  // Only the start of a cut-off run's output is kept, and its last line may be half a line.
  return new Map([
    [
      'print',
      lines.slice(0, isCutOff(trial) ? Math.min(lines.length - 1, 500) : undefined).map(readLine),
    ],
  ]);
}

export async function followPrintLines(setup: Setup, failed: Trial): Promise<Following> {
  const { follower } = graderFor(setup.problem);
  // These show how the lines are to be read: from 0 or 1, and whether the first is the start.
  const runs: PracticeRun[] = [];
  const isEndless = isCutOff(failed);
  const practice = follower.listPractice();
  for (const input of isEndless
    ? practice.slice(0, 6)
    : [...practice, ...(await findSuccesses(setup))]) {
    const trial = await createAttempt(setup)(
      input,
      (3 * failed.milliseconds) / (isEndless ? 6 : 1) + 600,
    );
    runs.push({
      side: follower.sideOf(input),
      milestones: follower.listMilestones(input),
      visits: listVisits(trial),
      answer: trial.answer,
      isRight: isRight(trial),
    });
  }
  // The reader has said what these are, so they need little to prove it.
  const told = ['shark', ...follower.printedRoles].map((name): [string, Role] => [
    name,
    {
      ...follower.roles[name],
      needsStart: false,
      isTold: true,
      fewestHits: Math.min(follower.roles[name].fewestHits, 4),
    },
  ]);
  const matches = matchRoles(Object.fromEntries(told), runs);
  if (!matches.shark) return { hasOddLines: true };
  const isCut = failed.outcome.ending !== 'finished';
  const seen = compare(follower, failed, matches, listVisits(failed), isCut, () =>
    say('follow.printed'),
  );
  // Printed lines are all that there is to go on, so their first difference counts as the parting.
  const { parting, partsAt } = conclude(follower, failed, seen);
  return { parting, partsAt: parting?.theirs ? parting.at : partsAt };
}
