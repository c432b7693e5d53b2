import type { VNode } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import { combine, listSuspects } from '../../../src/checker/diagnose.ts';
import { graderFor } from '../../../src/checker/graders/index.ts';
import type { Verdict } from '../../../src/checker/verdict.ts';
import type { MessageKey } from '../../../src/i18n/catalog.ts';
import type { Message } from '../../../src/i18n/message.ts';
import { findMoment, PARTING, type Captioned } from '../../../src/problems/trace.ts';
import type { Definition } from '../../player/definition.ts';
import { Still } from '../../player/Still.tsx';
import { LanguageContext, useTranslate } from '../../ui/use-translate.ts';
import { Worded } from '../../ui/Worded.tsx';
import { Lessons } from './parts.tsx';
import '../../player/Comparison.css';

interface Scene {
  sentences: Message[];
  lessons?: string[];
  /** The right run, then the other. */
  sides: Captioned[];
  otherName: MessageKey;
}

/** What we saw of the program's own run or, failing that, the run of the mistake that it matches. */
function findScene(
  definition: Definition,
  { shown, following, diagnosis }: Verdict,
): Scene | undefined {
  const { problem } = definition;
  const input = following?.input ?? shown?.cases[0];
  if (!input || !definition.trace(input)) return undefined;
  if (following?.parting) {
    const { sentences, lessons, at, theirs } = following.parting;
    const { draw } = graderFor(problem).follower;
    const sides = theirs ? [false, true].map((isTheirs) => draw(input, at, theirs, isTheirs)) : [];
    return { sentences, lessons, sides, otherName: 'follow.yours' };
  }
  const suspects = listSuspects(problem).filter((one) =>
    diagnosis?.mistakes.some(({ id, variant }) => id === one.id && variant?.id === one.variant?.id),
  );
  const rules = combine(problem, suspects);
  const comparison = rules && definition.compare(input, rules.replaces);
  if (!comparison) return undefined;
  const { caption, sides } = comparison.frameAt(findMoment(comparison, PARTING));
  return { sentences: [caption], sides, otherName: 'follow.mistaken' };
}

export function Parting({
  definition,
  verdict,
}: {
  definition: Definition;
  verdict: Verdict;
}): VNode | null {
  const t = useTranslate();
  const language = useContext(LanguageContext);
  const scene = useMemo(() => findScene(definition, verdict), [verdict]);
  if (!scene) return null;
  const names = [t('follow.right'), t(scene.otherName)];
  return (
    <div class="parting">
      <p>
        <b>{t(verdict.following?.input ? 'follow.own-title' : 'follow.title')}</b>
        {scene.sentences.map((sentence) => (
          <>
            {' '}
            <Worded message={sentence} />
          </>
        ))}{' '}
        <Lessons ids={scene.lessons} />
      </p>
      <div class="pair">
        {scene.sides.map((frame, index) => (
          <div class={index ? 'side wrong' : 'side'}>
            <p class="panel-title">{names[index]}</p>
            <Still definition={definition} frame={frame} language={language} label={names[index]} />
          </div>
        ))}
      </div>
      {!!verdict.following?.parting && scene.sides.length > 0 && (
        <p class="panel-title">{t('follow.counted')}</p>
      )}
    </div>
  );
}
