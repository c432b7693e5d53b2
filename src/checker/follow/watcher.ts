import type { Runner } from '../runner.ts';
import type { Setup } from '../trial.ts';
import { graderFor } from '../graders/index.ts';
import type { RecordedStep, Recording, Watch } from './recording.ts';

export const MOST_STEPS = 500_000;
/** The most steps that are recorded in full at one time. */
export const LONGEST_WINDOW = 8000;
const OPENING = 2500;

/** Records the program's variables on these cases. */
export interface Watcher {
  /** Nothing, if the run ran out of time or its runtime gave out. */
  record(
    cases: unknown[],
    watch: Partial<Watch>,
  ): Promise<(Recording & { stdout: string }) | undefined>;
  /** Every step from one to another or, if those are too many, the last of them. */
  listSteps(cases: unknown[], first: number, last: number): Promise<RecordedStep[]>;
  /** The first steps on one case, which are enough for a search of a small board. */
  listOpening(input: unknown): Promise<RecordedStep[]>;
}

function createWatcher({ problem, judge, timeLimit }: Setup, run: Runner): Watcher {
  const record: Watcher['record'] = async (cases, asked) => {
    // With room for a wall all round.
    const width = Math.max(...cases.map(graderFor(problem).follower.sideOf)) + 2;
    const watch = { mostSteps: MOST_STEPS, width, ...asked };
    const { recording, stdout, ending } = await run(judge.write(problem, cases), timeLimit, {
      watch,
    });
    return recording && { ...recording, isCut: recording.isCut || ending !== 'finished', stdout };
  };
  const listSteps: Watcher['listSteps'] = async (cases, first, last) => {
    const window: Watch['window'] = [Math.max(first, last - LONGEST_WINDOW), last];
    return (await record(cases, { mostSteps: last + 1, window }))?.steps ?? [];
  };
  return { record, listSteps, listOpening: (input) => listSteps([input], 0, OPENING) };
}

/** Nothing, if the program cannot be watched. */
export async function startWatching(setup: Setup): Promise<Watcher | undefined> {
  const run = await setup.getWatchedRunner?.();
  return run && createWatcher(setup, run);
}
