import type { VNode } from 'preact';
import { say, type Message } from '../../src/i18n/message.ts';
import type { PairFrame } from '../../src/problems/comparison.ts';
import { compareSizes } from '../../src/problems/mistake.ts';
import { PARTING } from '../../src/problems/trace.ts';
import { classes } from './classes.ts';
import { useTranslate } from './strings.ts';
import type { Session } from './use-session.ts';

interface Props {
  session: Session;
  /** Makes this a puzzle, with the smallest known size to aim for. */
  par?: number[];
}

function judge(
  { kit, draft, trace, solution }: Session,
  par?: number[],
): [isBroken: boolean, Message] {
  const [right, wrong] = (trace?.frameAt(0) as PairFrame).answers;
  if (right === wrong) return [false, say(par ? 'puzzle.not-yet' : 'compare.same')];
  if (!par) return [true, say('compare.apart')];
  if (solution.notices.length > 0) return [false, say('puzzle.outside')];
  const size = kit.problem.measure(draft.input);
  const gap = compareSizes(size, par);
  const key = gap > 0 ? 'puzzle.solved' : gap < 0 ? 'puzzle.record' : 'puzzle.smallest';
  return [
    true,
    say(key, { size: kit.problem.describeSize(size), par: kit.problem.describeSize(par) }),
  ];
}

/** Whether this input tells the right rule from the wrong one. */
export function Verdict({ session, par }: Props): VNode {
  const t = useTranslate();
  const [isBroken, message] = judge(session, par);
  return (
    <div class={classes('verdict', isBroken && par && 'solved')}>
      <p aria-live="polite">{t(message)}</p>
      <button class="needs-script" onClick={() => session.cursor.seek(PARTING)}>
        {t('compare.go')}
      </button>
    </div>
  );
}
