import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { onShow } from '../../../src/client/drafts.ts';
import { readRun } from '../../../src/judges/read.ts';
import { JUDGES } from '../../../src/judges/registry.ts';
import type { CodeLanguage } from '../../../src/runtimes/definition.ts';
import { ALL_LANGUAGES, recogniseLanguage } from '../../../src/runtimes/languages.ts';
import type { LessonLinks } from '../../../src/course/entries.ts';
import type { Definition } from '../../player/definition.ts';
import { JudgePicker, useJudge } from '../../ui/JudgePicker.tsx';
import { useDraft } from '../../ui/use-draft.ts';
import { createIsland } from '../../problems/registry.tsx';
import { useTranslate } from '../../ui/use-translate.ts';
import { OwnInput } from './OwnInput.tsx';
import { LessonsContext } from './parts.tsx';
import { checkSuite, runOn } from './tasks.ts';
import { useProgram } from './use-program.ts';
import { useJob, type Job } from './use-job.ts';
import { useKeptResult } from './use-kept-result.ts';
import { Workspace } from './Workspace.tsx';

interface Props {
  definition: Definition;
  example: string;
  lessons: LessonLinks;
}

/** The language that the program is in, if that is plainly not the chosen one. */
function findLikelier(
  text: string,
  language: CodeLanguage,
  { result }: Job,
): CodeLanguage | undefined {
  const likely = recogniseLanguage(text);
  const mayDo = likely?.alsoRunsAs === language.id && result?.verdict.kind !== 'compile-error';
  return likely === language || mayDo ? undefined : likely;
}

function Checker({ definition, example, lessons }: Props): VNode {
  const t = useTranslate();
  const { problem } = definition;
  const code = useProgram(problem.slug);
  const input = useDraft(`widget:${problem.slug}/check`, example);
  const inputText = onShow(input.draft).text;
  const judge = useJudge();
  const reading = useMemo(() => readRun(problem, inputText, judge), [inputText, judge]);
  // Until the reader changes it, the example is in their judge's form.
  useEffect(() => {
    const given = problem.read(example);
    const cases = given.ok ? [given.input] : [];
    const text = judge.write(problem, cases);
    if (text !== inputText && JUDGES.some((one) => one.write(problem, cases) === inputText))
      input.send({ type: 'show', text, origin: 'loaded' });
  }, [judge]);
  const job = useJob();
  useKeptResult(job, problem.slug);
  const lastScope = useRef<'suite' | 'own'>('suite');
  const { language } = code;
  const source = onShow(code.draft).text;
  const likelier = findLikelier(source, language, job);

  function start(scope = lastScope.current): void {
    lastScope.current = scope;
    if (scope === 'own' && !reading.ok) return;
    const task =
      scope === 'own' && reading.ok
        ? runOn(problem, reading.input)
        : checkSuite(problem, problem.slug);
    void job.start({ language, source, judge }, task);
  }

  return (
    <LessonsContext.Provider value={lessons}>
      <div class="widget checker">
        <div class="actions" role="group" aria-label={t('check.language')}>
          {ALL_LANGUAGES.map((choice) => (
            <button aria-pressed={choice === language} onClick={() => code.setLanguage(choice)}>
              {choice.label}
            </button>
          ))}
          <a href="#command-line">{t('check.other')}</a>
        </div>
        <JudgePicker t={t} />
        <Workspace
          definition={definition}
          language={language}
          judge={judge}
          code={code}
          job={job}
          onRetry={() => start()}
        >
          <div class="actions">
            <button class="primary" onClick={() => start('suite')}>
              {t('check.start')}
            </button>
            <button aria-disabled={!reading.ok} onClick={() => start('own')}>
              {t('check.run-one')}
            </button>
          </div>
          {likelier && (
            <p class="notice actions" role="status">
              {t('check.looks-like', { language: likelier.label })}
              <button onClick={() => code.setLanguage(likelier)}>
                {t('check.switch', { language: likelier.label })}
              </button>
            </p>
          )}
        </Workspace>
        <OwnInput problem={problem} reading={reading} {...input} />
      </div>
    </LessonsContext.Provider>
  );
}

export default createIsland(Checker);
