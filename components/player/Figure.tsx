import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { PairFrame } from '../../src/problems/comparison.ts';
import type { Captioned } from '../../src/problems/trace.ts';
import { GesturesContext } from '../board/gestures.ts';
import { useTranslate } from '../ui/use-translate.ts';
import { Answer } from './Answer.tsx';
import { Pair } from './Comparison.tsx';
import type { Session } from './use-session.ts';

const MOST_MARKS = 5;

interface Props {
  session: Session;
  layers: string[];
  /** The starting position, if the board is to show that in place of the step. */
  board?: Captioned;
}

/** The picture of one step, with the answer and the key. */
export function Figure({ session, layers, board }: Props): VNode {
  const { definition, state, frame, solution, mistake } = session;
  const t = useTranslate();
  const isPointed = useContext(GesturesContext).pointed === 'answer';
  const shows = (layer: string): boolean => layers.includes(layer);
  const answer = <Answer title="player.whole-run" answer={solution.answer} isPointed={isPointed} />;
  if (!frame) return answer;

  const isMoving = state.hasStepped && !board;
  const props = { frame, board, shows, isMoving, isCloseUp: state.stride === 'fine' };
  const marks = mistake ? [] : definition.listMarks(props).slice(0, MOST_MARKS);
  return (
    <div class={`figure ${definition.problem.slug}`}>
      {mistake ? (
        <Pair
          {...props}
          Figure={definition.Figure}
          mistake={mistake}
          frame={frame as PairFrame}
          board={board as PairFrame}
        />
      ) : (
        <>
          {(shows('answer') || isPointed) && answer}
          <definition.Figure {...props} />
        </>
      )}
      <ul class="legend" data-key>
        {marks.map(({ sample, label, isTelling }) => (
          <li key={label} class={isTelling ? 'telling' : undefined}>
            {sample}
            {t(label)}
          </li>
        ))}
      </ul>
    </div>
  );
}
