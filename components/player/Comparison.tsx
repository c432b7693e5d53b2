import { clsx } from 'clsx';
import type { VNode } from 'preact';
import type { MessageKey } from '../../src/i18n/catalog.ts';
import type { Message } from '../../src/i18n/message.ts';
import type { Comparison, PairFrame } from '../../src/problems/comparison.ts';
import type { Mistake } from '../../src/problems/mistake.ts';
import { PARTING } from '../../src/problems/trace.ts';
import { useTranslate } from '../ui/use-translate.ts';
import { Answer } from './Answer.tsx';
import type { Definition, FigureProps } from './definition.ts';
import type { Session } from './use-session.ts';
import './Comparison.css';

interface PairProps extends FigureProps<PairFrame>, Pick<Definition, 'Figure'> {
  mistake: Mistake;
}

/** The right rules and a mistake, side by side. */
export function Pair(props: PairProps): VNode {
  const { Figure, mistake, frame, board, ...rest } = props;
  const wrongName = mistake.id === 'original-rule' ? 'compare.original' : 'compare.wrong';
  return (
    <div class="pair">
      {frame.sides.map((side, index) => (
        <div class={index ? 'side wrong' : 'side right'}>
          <Answer answer={frame.answers[index]} title={index ? wrongName : 'compare.right'} />
          <Figure frame={side} board={board?.sides[index]} {...rest} isBare />
        </div>
      ))}
    </div>
  );
}

/** Whether the two runs of a comparison end in different answers. */
export function tellsApart({ trace }: Session): boolean {
  return trace?.answer !== (trace as Comparison).wrong.answer;
}

interface VerdictProps {
  session: Session;
  /** A puzzle's own verdict, in place of the plain one. */
  message?: Message;
  isSolved?: boolean;
}

export function Verdict({ session, message, isSolved }: VerdictProps): VNode {
  const t = useTranslate();
  const differs = !!session.trace?.parting;
  const plain: MessageKey = tellsApart(session) ? 'compare.apart' : 'compare.same';
  return (
    <div class={clsx('verdict', isSolved && 'solved')}>
      <p aria-live="polite">{t(message ?? (differs ? plain : 'compare.never'))}</p>
      {differs && (
        <button
          class="needs-script"
          onClick={() => session.send({ type: 'seek', moment: PARTING })}
        >
          {t('compare.go')}
        </button>
      )}
    </div>
  );
}
