// Steps through a program by running it again and recording only the steps near the one wanted.
import type { RecordedStep, Recording } from './recording.ts';
import { MOST_STEPS, type Watcher } from './watcher.ts';

const STEPS_BEHIND = 100;
const STEPS_AHEAD = 200;

export interface Sight {
  step: RecordedStep;
  previous?: RecordedStep;
  isLast: boolean;
}

/** Looks at a step, or with no index at the last. Nothing, if the program cannot be followed that far. */
export type Replay = (index?: number) => Promise<Sight | undefined>;

export function createReplay({ record }: Watcher, cases: unknown[]): Replay {
  let recording: Recording | undefined;
  const find = (index: number): RecordedStep | undefined =>
    recording?.steps.find((step) => step.index === index);

  async function recordFrom(first: number, last: number): Promise<void> {
    recording = await record(cases, {
      mostSteps: Math.min(last + 1, MOST_STEPS),
      window: [first, last],
    });
  }

  return async (wanted) => {
    const index = wanted ?? ((await record(cases, {}))?.length ?? 0) - 1;
    const isKnown = (): boolean => !!find(index) && (index === 0 || !!find(index - 1));
    if (!isKnown()) await recordFrom(index - STEPS_BEHIND, index + STEPS_AHEAD);
    // Large values can fill a recording before it gets this far.
    if (!isKnown()) await recordFrom(index - 1, index);
    const step = find(index);
    const isLast = !recording?.isCut && index + 1 === recording?.length;
    return step && { step, previous: find(index - 1), isLast };
  };
}
