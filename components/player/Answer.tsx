import { clsx } from 'clsx';
import type { VNode } from 'preact';
import { NEVER_ENDS } from '../../src/problems/problem.ts';
import { useTranslate } from '../ui/use-translate.ts';

interface Props {
  answer: string;
  title: 'player.whole-run' | 'compare.right' | 'compare.wrong' | 'compare.original';
  isPointed?: boolean;
}

/** Only a right answer is named "Answer". */
export function Answer({ answer, title, isPointed }: Props): VNode {
  const t = useTranslate();
  const isRight = title === 'player.whole-run' || title === 'compare.right';
  return (
    <p class={clsx('answer', isPointed && 'pointed')}>
      <span aria-hidden="true">{t(title)}</span>
      <output aria-label={t(isRight ? 'player.answer' : title)}>
        {answer === NEVER_ENDS ? <small>{t('player.never-ends')}</small> : answer}
      </output>
    </p>
  );
}
