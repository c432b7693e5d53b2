import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { seededRoll } from '../../../src/checker/cases/dice.ts';
import type { Edit } from '../../../src/client/drafts.ts';
import { useTranslate } from '../../ui/use-translate.ts';

interface Props {
  answer: string;
  commentMark: string;
  /** What the editor holds. */
  source: string;
  stub: string;
  onEdit(edit: Edit): void;
}

/** The answer's lines out of order. Each press adds one to the editor, or takes it back. */
export function Shuffle({ answer, commentMark, source, stub, onEdit }: Props): VNode {
  const t = useTranslate();
  const [header, ...lines] = answer
    .split('\n')
    .filter((line) => line && !line.trimStart().startsWith(commentMark));
  const pool = useMemo(() => {
    const roll = seededRoll(answer.length);
    const mixed = lines
      .map((line) => ({ line, place: roll(1e6) }))
      .sort((a, b) => a.place - b.place)
      .map(({ line }) => line);
    return mixed.join() === lines.join() ? mixed.toReversed() : mixed;
  }, [answer]);
  const [pressed, setPressed] = useState<number[]>([]);
  // A line stays chosen only while the editor has it, whatever has been typed or undone.
  const written = source.split('\n');
  const left = source === stub ? [] : written.slice(1);
  const picked = pressed.filter((index) => {
    const at = left.indexOf(pool[index]);
    return at >= 0 && left.splice(at, 1);
  });

  function toggle(index: number): void {
    const isPicked = picked.includes(index);
    setPressed(isPicked ? picked.filter((other) => other !== index) : [...picked, index]);
    const twinsBefore = picked
      .slice(0, picked.indexOf(index))
      .filter((one) => pool[one] === pool[index]);
    const places = written.flatMap((line, at) => (at > 0 && line === pool[index] ? [at] : []));
    const isFirst = picked.length === 0;
    const next = isPicked
      ? written.toSpliced(places[twinsBefore.length], 1)
      : [isFirst ? header : source.trimEnd(), pool[index]];
    onEdit({ type: 'edit', text: next.join('\n'), wipes: isFirst });
  }

  return (
    <div class="shuffle" role="group" aria-label={t('write.shuffled')}>
      <p>{t('write.shuffle-how')}</p>
      {pool.map((line, index) => {
        const place = picked.indexOf(index);
        return (
          <button aria-pressed={place >= 0} onClick={() => toggle(index)}>
            <b>{place >= 0 && place + 2}</b>
            <code>{line}</code>
          </button>
        );
      })}
    </div>
  );
}
