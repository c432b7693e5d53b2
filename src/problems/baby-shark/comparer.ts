import { say, type Message } from '../../i18n/message.ts';
import { isSameMessage, type Comparer } from '../comparison.ts';
import { nameCell } from '../grid.ts';
import { NEVER_ENDS } from '../problem.ts';
import type { Moment } from '../trace.ts';
import type { Rules } from './rules.ts';
import type { BabyTrace } from './trace.ts';

/** Both runs are told in the words of the right `rules`, so that only the facts can differ. */
function describe(
  { run: { n, turns }, answer }: BabyTrace,
  { chapter, kind }: Moment,
  rules: Rules,
): Message {
  if (chapter === 0) return say('baby.does.start');
  const { target, before, after, search } = turns[Math.min(chapter, turns.length) - 1];
  if (target === before.cell) return say('baby.does.eat-itself');
  if (target === undefined) {
    return answer === NEVER_ENDS ? say('baby.does.search-on') : say('baby.does.stop', { answer });
  }
  return kind === 'path'
    ? say('baby.does.head', { cell: nameCell(target, n), distance: search.frontiers.length - 1 })
    : say(rules.grow.reason('status'), { time: after.time, size: after.size, eaten: after.eaten });
}

/** Lines runs up at each choice of fish and after each meal. How they search does not count. */
export const COMPARER: Comparer<BabyTrace> = {
  kinds: ['path', 'grow'],
  contrast(right, wrong, moment) {
    const [said, saidWrongly] = [right, wrong].map((one) => describe(one, moment, right.run.rules));
    return isSameMessage(said, saidWrongly) ? [said] : [said, saidWrongly];
  },
};
