// Finds the variables that one case leaves for the next, by watching a case alone and after another.
import { graderFor } from '../graders/index.ts';
import type { Setup, Trial } from '../trial.ts';
import { printPath } from './parts.ts';
import { record, type RecordedStep, type Recording } from './recording.ts';

const MOST_STEPS = 200_000;
/** A program that resets a variable does so within this many steps of a case's start. */
const WATCHED_STEPS = 3000;

const valueIn = ({ variables }: RecordedStep, name: string): string =>
  JSON.stringify(variables[name]);

const listVisits = ({ steps }: Recording, site: string): RecordedStep[] =>
  steps.filter(({ sites }) => sites.includes(site));

export async function findLeftovers(setup: Setup, { input, earlier }: Trial): Promise<string[]> {
  const { problem, judge, run, timeLimit } = setup;
  const watch = (cases: unknown[], window?: [number, number]): Promise<Recording | undefined> =>
    record(run, judge.write(problem, [...cases, input]), timeLimit, {
      ...(window ? { mostSteps: window[1], window } : { mostSteps: MOST_STEPS }),
      mostVisits: cases.length + 2,
    });
  const other = graderFor(problem).follower.listPractice().slice(-earlier.length);
  const [alone, after, afterOther] = [await watch([]), await watch(earlier), await watch(other)];
  if (!alone || !after || !afterOther) return [];
  // The first place that it comes to once more for each further case is where a case begins.
  const site = alone.steps
    .flatMap(({ sites }) => sites)
    .find(
      (one) => listVisits(after, one).length === listVisits(alone, one).length + earlier.length,
    );
  const [fresh, stale, control] = [alone, after, afterOther].map(
    (recording, index) => listVisits(recording, site ?? '')[index && earlier.length],
  );
  if (!fresh || !stale || !control) return [];

  // A count of cases is a number that does not depend on which cases they were.
  const countsCases = (name: string): boolean =>
    typeof stale.variables[name] === 'number' &&
    valueIn(stale, name) === valueIn(control, name) &&
    Math.abs(Number(stale.variables[name]) - Number(fresh.variables[name])) === earlier.length;
  let names = Object.keys(fresh.variables).filter((name) => !countsCases(name));
  const stepsFrom = async (cases: unknown[], { index }: RecordedStep): Promise<RecordedStep[]> =>
    (await watch(cases, [index, index + WATCHED_STEPS]))?.steps.filter(
      (one) => one.index >= index,
    ) ?? [];
  const [right, wrong] = [await stepsFrom([], fresh), await stepsFrom(earlier, stale)];
  let index = 0;
  for (; right[index] && right[index].line === wrong[index]?.line; index++)
    names = names.filter((name) => valueIn(right[index], name) !== valueIn(wrong[index], name));
  return index > 0 ? names.map(printPath) : [];
}
