import { say, type Message } from '../i18n/message.ts';
import { range } from './grid.ts';
import { findMoment, type Captioned, type Moment, type Trace } from './trace.ts';

/** What two runs are doing at one moment: one clause if they agree, two if they do not. */
export type Contrast = [right: Message, wrong?: Message];

export interface Comparer<Run> {
  /** The kinds of step at which two runs are lined up. */
  kinds: string[];
  contrast(right: Run, wrong: Run, moment: Moment): Contrast;
}

export interface PairFrame extends Captioned {
  sides: Captioned[];
  answers: string[];
}

/** Two runs on one input as one trace, whose `parting` is the first step at which they differ. */
export function compareRuns<Run extends Trace>(
  right: Run,
  wrong: Run,
  { kinds, contrast }: Comparer<Run>,
): Trace<PairFrame> {
  const runs = [right, wrong];
  const chapters = Math.max(...runs.map(({ steps }) => steps[steps.length - 1].chapter));
  const steps = [
    right.steps[0],
    ...range(chapters).flatMap((index) =>
      kinds.map((kind) => ({ chapter: index + 1, kind, depth: 0, rules: [] })),
    ),
  ];
  const parting = steps.findIndex((step) => contrast(right, wrong, step)[1]);

  function frameAt(index: number): PairFrame {
    const [said, saidWrongly] = contrast(right, wrong, steps[index]);
    const caption = saidWrongly
      ? say(index === parting ? 'compare.part' : 'compare.differ', {
          right: said,
          wrong: saidWrongly,
        })
      : say('compare.agree', { both: said });
    return {
      caption,
      sides: runs.map((run) => run.frameAt(findMoment(run, steps[index]))),
      answers: runs.map(({ answer }) => answer),
    };
  }

  return { ...right, steps, frameAt, parting: Math.max(parting, 0) };
}
