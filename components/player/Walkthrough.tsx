import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Captioned, Moment } from '../../src/problems/trace.ts';
import { Answer } from './Answer.tsx';
import { IconButton } from './IconButton.tsx';
import { InputBox } from './InputBox.tsx';
import type { Kit } from './kit.ts';
import { useTranslate } from './strings.ts';
import { Transport } from './Transport.tsx';
import { useCursor } from './use-cursor.ts';
import { useDraft } from './use-draft.ts';

export interface WalkthroughProps {
  example: string;
  opening: Moment;
  /** The layers to draw; all of them if absent. */
  layers?: string[];
  isPlayground?: boolean;
}

/** One run of the solver, step by step, on input that the reader can edit. */
export function Walkthrough<Input, Rules, Frame extends Captioned>({
  kit,
  example,
  opening,
  layers,
  isPlayground,
}: WalkthroughProps & { kit: Kit<Input, Rules, Frame> }): VNode {
  const t = useTranslate();
  const draft = useDraft(kit.problem, example);
  const trace = useMemo(() => kit.trace(draft.input), [draft.input]);
  const solution = useMemo(() => trace ?? kit.problem.solve(draft.input), [draft.input]);
  const cursor = useCursor(trace, opening);
  const frame = useMemo(() => trace?.frameAt(cursor.index), [trace, cursor.index]);

  function reset(): void {
    draft.setText(example);
    cursor.seek(opening);
  }

  return (
    <div class="widget">
      {frame ? (
        <div class="figure">
          <kit.Figure frame={frame} shows={(layer) => layers?.includes(layer) ?? true}>
            <div class="controls">
              <Transport cursor={cursor} strides={kit.strides} />
              <p class="caption" aria-live={cursor.isPlaying ? 'off' : 'polite'}>
                {t(frame.caption)}
              </p>
            </div>
          </kit.Figure>
        </div>
      ) : (
        <p class="notice">{t('player.too-big')}</p>
      )}
      <div class="toolbar">
        <IconButton icon="reset" label="player.reset" onClick={reset} />
        <Answer label="player.answer" answer={solution.answer} />
      </div>
      <InputBox draft={draft} notices={solution.notices} isOpen={isPlayground} />
    </div>
  );
}
