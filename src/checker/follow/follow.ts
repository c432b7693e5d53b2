// Finds where a wrong run first parts from the right one, from its variables or its SHARK lines.
import { graderFor } from '../graders/index.ts';
import { hasPrintLines, type Setup, type Trial } from '../trial.ts';
import { followPrintLines } from './print-lines.ts';
import type { Following } from './sightings.ts';
import { followVariables } from './variables.ts';
import { startWatching } from './watcher.ts';

export async function follow(
  setup: Setup,
  failed: Trial,
  mistaken?: object,
): Promise<Following | undefined> {
  const watcher = await startWatching(setup);
  return watcher && followVariables(setup, watcher, failed, mistaken);
}

/** Where its variables showed no parting, turns to its SHARK lines, if any of these runs had some. */
export async function addPrintLines(
  setup: Setup,
  failed: Trial,
  trials: Trial[],
  unaided?: Following,
): Promise<Following | undefined> {
  if (unaided?.parting || !trials.some(hasPrintLines)) return unaided;
  return { ...unaided, ...(await followPrintLines(setup, failed)) };
}

/** Draws a program's own search on a board of ours, whether it is right or not. */
export async function showOwnSearch(setup: Setup): Promise<Following | undefined> {
  const watcher = await startWatching(setup);
  return (
    watcher &&
    graderFor(setup.problem).follower.showSearch?.(watcher.listOpening, setup.lines ?? [])
  );
}
