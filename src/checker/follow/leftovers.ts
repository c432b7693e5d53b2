// Finds the variables that one case leaves for the next, by watching a case alone and after another.
import { graderFor } from '../graders/index.ts';
import type { Setup, Trial } from '../trial.ts';
import { printPath } from './parts.ts';
import type { RecordedStep } from './recording.ts';
import { startWatching } from './watcher.ts';

/** A program that resets a variable does so within this many steps of a case's start. */
const WATCHED_STEPS = 3000;

const differ = (one: RecordedStep, other: RecordedStep, name: string): boolean =>
  JSON.stringify(one.variables[name]) !== JSON.stringify(other.variables[name]);

export async function findLeftovers(setup: Setup, { input, earlier }: Trial): Promise<string[]> {
  const watcher = await startWatching(setup);
  if (!watcher) return [];
  const others = graderFor(setup.problem).follower.listPractice().slice(0, earlier.length);
  const runs = [[input], [...earlier, input], [...others, input]];
  const visits: Map<string, RecordedStep[]>[] = [];
  for (const cases of runs) {
    const recording = await watcher.record(cases, { mostVisits: cases.length + 2 });
    visits.push(Map.groupBy(recording?.steps ?? [], ({ site }) => site));
  }
  // The first place that it comes to once more for each further case is where a case begins.
  const [site = ''] =
    [...visits[0]].find(
      ([one, { length }]) => visits[1].get(one)?.length === length + earlier.length,
    ) ?? [];
  const [fresh, stale, control] = visits.map((all, run) => all.get(site)?.[runs[run].length - 1]);
  if (!fresh || !stale || !control) return [];

  // A count of cases goes up by one for each, whichever they were.
  const countsCases = (name: string): boolean =>
    !differ(stale, control, name) &&
    Math.abs(Number(stale.variables[name]) - Number(fresh.variables[name])) === earlier.length;
  const right = await watcher.listSteps(runs[0], fresh.index, fresh.index + WATCHED_STEPS);
  const wrong = await watcher.listSteps(runs[1], stale.index, stale.index + WATCHED_STEPS);
  const parted = right.findIndex(({ site }, index) => site !== wrong[index]?.site);
  const inStep = parted < 0 ? right : right.slice(0, parted);
  const staysStale = (name: string): boolean =>
    inStep.every((step, index) => !(name in step.variables) || differ(step, wrong[index], name));
  const names = inStep.length > 0 ? Object.keys(fresh.variables) : [];
  return names.filter((name) => !countsCases(name) && staysStale(name)).map(printPath);
}
