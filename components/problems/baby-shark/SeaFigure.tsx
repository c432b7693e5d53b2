import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { MessageKey } from '../../../src/i18n/catalog.ts';
import type { Frame } from '../../../src/problems/baby-shark/frame.ts';
import { GesturesContext } from '../../board/gestures.ts';
import type { FigureProps } from '../../player/definition.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import { Queue } from './Queue.tsx';
import { Sea } from './Sea.tsx';

export function SeaFigure(props: FigureProps<Frame>): VNode {
  const { frame, board, shows, isBare, isMoving, isCloseUp } = props;
  const t = useTranslate();
  const gestures = useContext(GesturesContext);
  // Kept with its frame, so that stepping on lets go of it.
  const [pointer, setPointer] = useState<{ frame: Frame; name?: string }>();
  const pointed = (pointer?.frame === frame && pointer.name) || gestures.pointed;
  const { size, eaten, time } = frame.shark;
  const stat = (name: MessageKey, value: string | number): VNode => (
    <div>
      <dt>{t(name)}</dt>
      <dd>{value}</dd>
    </div>
  );

  return (
    <GesturesContext.Provider value={{ ...gestures, pointed }}>
      {shows('stats') && (
        <dl class="status stats">
          {stat('baby.size', size)}
          {shows('growth') && stat(frame.countName, `${eaten}/${size}`)}
          {stat('baby.time', time)}
        </dl>
      )}
      <Sea frame={board ?? frame} shows={shows} isMoving={isMoving} />
      {(isCloseUp || (!isBare && shows('queue'))) && (
        <Queue frame={frame} isMoving={isMoving} onPoint={(name) => setPointer({ frame, name })} />
      )}
    </GesturesContext.Provider>
  );
}
