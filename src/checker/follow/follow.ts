// Finds where a wrong run first parts from the right one, from its variables or its SHARK lines.
import { graderFor } from '../graders/index.ts';
import { hasPrintLines, type Setup, type Trial } from '../trial.ts';
import { followPrintLines } from './print-lines.ts';
import type { Following } from './sightings.ts';
import { followVariables } from './variables.ts';

/** `trials` are the runs already made. */
export async function follow(
  setup: Setup,
  failed: Trial,
  trials: Trial[],
): Promise<Following | undefined> {
  const unaided = setup.canWatch ? await followVariables(setup, failed, trials) : undefined;
  if (unaided?.parting || !trials.some(hasPrintLines)) return unaided;
  return { ...unaided, ...followPrintLines(graderFor(setup.problem).follower, failed, trials) };
}
