import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Suspect } from '../../../src/checker/graders/grader.ts';
import type { Diagnosis as Found } from '../../../src/checker/verdict.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import { Worded } from '../../ui/Worded.tsx';
import { Lessons, LessonsContext } from './parts.tsx';

function Missed({ misses }: Pick<Suspect, 'misses'>): VNode | null {
  const t = useTranslate();
  if (!misses) return null;
  return (
    <span class="missed">
      {t('twist.missed')} <q>{t(`sentence.${misses}`)}</q>
    </span>
  );
}

/** The mistakes that explain every answer or, failing that, what clues there are. */
export function Diagnosis({ mistakes, clues }: Found): VNode {
  const t = useTranslate();
  const { home } = useContext(LessonsContext);
  if (mistakes.length === 0) {
    return (
      <div class="clues">
        <p>
          {t('check.unknown')} {clues.length > 0 && t('check.clues')}
        </p>
        {clues.map(({ message, lessons, misses }) => (
          <p class="clue">
            <Worded message={message} /> <Lessons ids={lessons} /> <Missed misses={misses} />
          </p>
        ))}
      </div>
    );
  }
  return (
    <div class="diagnosis">
      <p>{t(mistakes.length > 1 ? 'check.matches-both' : 'check.matches')}</p>
      {mistakes.map(({ id, rule, variant, misses }) => (
        <p>
          <b>{t(`mistake.${id}`)}</b>{' '}
          {variant?.description && <span>{t(variant.description)}</span>}{' '}
          {misses ? (
            <Missed misses={misses} />
          ) : (
            <>
              <a href={`${home}mistakes/#${id}`}>{t('check.fix')}</a>{' '}
              <a href={`${home}${rule}/`}>{t('check.lesson')}</a>
            </>
          )}
        </p>
      ))}
    </div>
  );
}
