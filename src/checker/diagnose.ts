import type { Mistake } from '../problems/mistake.ts';
import { NEVER_ENDS, type Problem } from '../problems/problem.ts';
import { graderFor } from './graders/index.ts';
import type { Suspect } from './graders/grader.ts';
import { briefLimit, isCutOff, isTiny, isWrong, type Attempt, type Trial } from './trial.ts';

/** Every predicted endless loop costs a time-out to confirm, so only this many are. */
const MOST_TIME_OUTS = 3;
/** Fewer matches than this name nothing. */
const FEWEST_MATCHES = 60;

type Rules = Pick<Mistake, 'replaces'>;

/** One mistake or two, and the rules that a program with them follows. */
interface Theory extends Rules {
  suspects: Suspect[];
}

export const listSuspects = (problem: Problem): Suspect[] => [
  ...graderFor(problem).variants,
  ...problem.mistakes,
];

/** The rules of a program with all these mistakes, unless they need one rule to be two things. */
export function combine(problem: Problem, [first, second]: Suspect[]): Rules | undefined {
  if (!second) return first;
  const overlaps = Object.keys(first.replaces).some((rule) => rule in second.replaces);
  if (!overlaps) return { replaces: { ...first.replaces, ...second.replaces } };
  const [under, top] = second.over ? [first, second] : [second, first];
  const stacked = top.over?.({ ...(problem.rules as object), ...under.replaces });
  return stacked && { replaces: { ...under.replaces, ...stacked } };
}

function listPairs(problem: Problem): Theory[] {
  const all = listSuspects(problem);
  return all.flatMap((later, index) =>
    all.slice(0, index).flatMap((earlier) => {
      const suspects = [earlier, later];
      const rules = earlier.id !== later.id && combine(problem, suspects);
      return rules ? [{ suspects, replaces: rules.replaces }] : [];
    }),
  );
}

/** Whether a program with this mistake would have done just what the reader's did. */
export function explains(problem: Problem, { replaces }: Rules, trial: Trial): boolean {
  return matches(problem.solve(trial.input, replaces).answer, trial);
}

function matches(predicted: string, trial: Trial): boolean {
  if (predicted === NEVER_ENDS) return isCutOff(trial);
  return trial.outcome.ending === 'finished' && trial.answer === predicted;
}

/** Whether a trial leaves a theory standing, as one that shows nothing either way does. */
function allows(problem: Problem, { replaces }: Rules, trial: Trial): boolean {
  if (trial.outcome.ending === 'our-limit') return true;
  // On a large input, any program may be slow, or print too much.
  if (isCutOff(trial) && !isTiny(problem, trial.input)) return true;
  const { answer, notices } = problem.solve(trial.input, replaces);
  // Past the contest's limits, counters overflow and arrays run out.
  return notices.length > 0 || matches(answer, trial);
}

/**
 * The one or two mistakes that together match the program on all the trials so far, and on the
 * rest of the suite. None, if different mistakes match it equally well.
 */
export async function diagnose(
  problem: Problem,
  attempt: Attempt,
  trials: Trial[],
  untried: unknown[],
  isTimeUp: () => boolean,
): Promise<Suspect[]> {
  // Failures rule most theories out at once, so they go first.
  const evidence = [...trials.filter(isWrong), ...trials.filter((trial) => !isWrong(trial))];
  const standing = (all: Theory[]): Theory[] =>
    all.filter((theory) => evidence.every((trial) => allows(problem, theory, trial)));
  let theories = standing(
    listSuspects(problem).map((suspect) => ({ suspects: [suspect], replaces: suspect.replaces })),
  );
  let hasTriedPairs = false;
  function fallBackOnPairs(): void {
    if (theories.length > 0 || hasTriedPairs) return;
    hasTriedPairs = true;
    theories = standing(listPairs(problem));
  }

  fallBackOnPairs();
  for (const input of untried) {
    if (theories.length === 0 || isTimeUp()) break;
    const solutions = theories.map(({ replaces }) => problem.solve(input, replaces));
    const forecasts = solutions.filter(({ notices }) => notices.length === 0);
    const allHang = forecasts.every(({ answer }) => answer === NEVER_ENDS);
    const timeOuts = evidence.filter(({ failure }) => failure === 'time-limit').length;
    if (forecasts.length === 0 || (timeOuts >= MOST_TIME_OUTS && allHang)) continue;
    const trial = await attempt(input, allHang ? briefLimit(evidence) : undefined);
    if (isWrong(trial)) evidence.unshift(trial);
    else evidence.push(trial);
    theories = theories.filter((theory) => allows(problem, theory, trial));
    fallBackOnPairs();
  }

  const nameOf = ({ suspects }: Theory): string =>
    `${suspects.map(({ id, misses }) => [id, misses]).sort()}`;
  const finished = evidence.filter(({ outcome }) => outcome.ending === 'finished');
  if (finished.length < FEWEST_MATCHES || new Set(theories.map(nameOf)).size !== 1) return [];
  const placeOf = ({ rule }: Suspect): number => problem.ruleIds.indexOf(rule);
  return theories[0].suspects.toSorted((a, b) => placeOf(a) - placeOf(b));
}
