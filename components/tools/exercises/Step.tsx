import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { onShow } from '../../../src/client/drafts.ts';
import { markDone } from '../../../src/client/progress.ts';
import { readStored, writeStored } from '../../../src/client/storage.ts';
import { makeScaffold, readAnswer, type Workbook } from '../../../src/course/workbook.ts';
import type { MessageKey } from '../../../src/i18n/catalog.ts';
import { boj } from '../../../src/judges/boj.ts';
import type { CodeLanguage } from '../../../src/runtimes/definition.ts';
import type { Definition } from '../../player/definition.ts';
import { useDraft } from '../../ui/use-draft.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import { Worded } from '../../ui/Worded.tsx';
import { useJob } from '../checker/use-job.ts';
import { useKeptResult } from '../checker/use-kept-result.ts';
import { Workspace } from '../checker/Workspace.tsx';
import { checkStep } from './check-step.ts';
import { Shuffle } from './Shuffle.tsx';

export interface Stop {
  id: string;
  label: string;
  lessons: string[];
  /** Those that its code can break. */
  rules: string[];
  hints: MessageKey[];
}

interface Props {
  definition: Definition;
  language: CodeLanguage;
  book: Workbook;
  stop: Stop;
  next: Stop;
}

export const nameStep = (slug: string, step: string, { id }: CodeLanguage): string =>
  `${slug}/${step}/${id}`;

const squeeze = (code: string): string => code.replace(/\s/g, '');

/** One function to write. */
export function Step({ definition, language, book, stop, next }: Props): VNode {
  const t = useTranslate();
  const { problem } = definition;
  const { id, hints, lessons, rules } = stop;
  const exercise = book.exercises[id];
  const name = nameStep(problem.slug, id, language);
  const code = useDraft(`step:${name}`, exercise.stub);
  const source = onShow(code.draft).text;
  const load = (text: string): void => code.send({ type: 'show', text, origin: 'loaded' });
  const job = useJob();
  useKeptResult(job, name);
  const answer = readAnswer(book, exercise);
  /** The hints, then the shuffled lines, then the answer. */
  const [helps, setHelps] = useState(() => Number(readStored(`helps:${name}`)) || 0);
  useEffect(() => void writeStored(`helps:${name}`, helps || undefined), [helps]);
  const [isShuffling, isAnswered] = [helps === hints.length + 1, helps > hints.length + 1];

  const isOurs = isAnswered && squeeze(source) === squeeze(answer);

  function start(): void {
    const subject = { language, source, judge: boj, scaffold: makeScaffold(book, exercise) };
    const check = checkStep(name, {
      ...subject,
      problem,
      exercise,
      lessons,
      rules,
      joinsOthers: next.id === 'program',
    });
    void job.start(subject, async (...given) => {
      const verdict = await check(...given);
      if (verdict.kind === 'passed' && !isOurs) {
        writeStored(`passed:${name}`, subject.source);
        markDone(`${problem.slug}/write/${id}`);
      }
      return verdict;
    });
  }

  const hasPassed = job.result?.verdict.kind === 'passed' && job.result.source === source;
  return (
    <Workspace
      definition={definition}
      language={language}
      judge={boj}
      code={code}
      job={job}
      onRetry={start}
      isExercise
      holdsEditor={isShuffling && !hasPassed}
      onward={
        <>
          {isOurs && <p class="notice">{t('write.ours')}</p>}
          <a class="button" href={`#${next.id}`}>
            {t('write.next', { step: next.label })}
          </a>
        </>
      }
    >
      {isShuffling && (
        <Shuffle
          answer={answer}
          commentMark={language.commentMark}
          source={source}
          stub={exercise.stub}
          onEdit={code.send}
        />
      )}
      <div class="actions">
        <button class="primary" onClick={start}>
          {t('write.run')}
        </button>
        {!hasPassed && (
          <>
            <button onClick={() => (isAnswered ? load(answer) : setHelps(helps + 1))}>
              {t(
                isAnswered
                  ? 'write.use-answer'
                  : isShuffling
                    ? 'write.answer'
                    : helps < hints.length
                      ? 'write.hint'
                      : 'write.shuffle',
              )}
            </button>
            {helps < hints.length && (
              <button class="on-phones" onClick={() => setHelps(hints.length + 1)}>
                {t('write.shuffle')}
              </button>
            )}
            {source !== exercise.stub && (
              <button onClick={() => load(exercise.stub)}>{t('write.restart')}</button>
            )}
          </>
        )}
      </div>
      <div class="helps" aria-live="polite">
        {hints.slice(0, helps).map((hint) => (
          <p class="clue">
            <Worded message={hint} />
          </p>
        ))}
        {isAnswered && <pre tabIndex={0}>{answer}</pre>}
      </div>
    </Workspace>
  );
}
