import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { onShow } from '../../../src/client/drafts.ts';
import { markDone } from '../../../src/client/progress.ts';
import { homeOf } from '../../../src/problems/problem.ts';
import type { CodeLanguage } from '../../../src/runtimes/definition.ts';
import type { Definition } from '../../player/definition.ts';
import { useJudge } from '../../ui/JudgePicker.tsx';
import { useDraft } from '../../ui/use-draft.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import { checkSuite, runSamples } from '../checker/tasks.ts';
import { useJob } from '../checker/use-job.ts';
import { useKeptResult } from '../checker/use-kept-result.ts';
import { Workspace } from '../checker/Workspace.tsx';
import { nameStep } from './Step.tsx';
import { Timer } from './Timer.tsx';

interface Props {
  definition: Definition;
  language: CodeLanguage;
  /** A twist's, which can be run before submitting. */
  samples?: unknown[];
}

/** A blank file, and no more than a judge would say until the reader asks. */
export function Exam({ definition, language, samples }: Props): VNode {
  const t = useTranslate();
  const { problem } = definition;
  const home = homeOf(problem);
  const name = nameStep(
    problem.slug,
    problem.twist ? `twists/${problem.twist.id}` : 'exam',
    language,
  );
  const code = useDraft(`step:${name}`, '');
  const judge = useJudge();
  const job = useJob();
  useKeptResult(job, name);
  const [wantsMore, setWantsMore] = useState(false);
  const [hasJustPassed, setHasJustPassed] = useState(false);
  const [isSubmitted, setIsSubmitted] = useState(true);
  const subject = { language, judge, source: onShow(code.draft).text };

  function trySamples(): void {
    setIsSubmitted(false);
    void job.start(subject, runSamples(problem, samples ?? []));
  }

  function submit(): void {
    setIsSubmitted(true);
    setWantsMore(false);
    setHasJustPassed(false);
    const check = checkSuite(problem, name);
    void job.start(subject, async (run, means) => {
      // The later phases' names would say more than a judge does.
      const verdict = await check(run, {
        ...means,
        show: ({ share }) => means.show({ status: { key: 'write.judging' }, share }),
      });
      if (verdict.kind === 'passed') markDone(problem.twist ? home : `${home}/write/exam`);
      setHasJustPassed(verdict.kind === 'passed');
      return verdict;
    });
  }

  const kind = job.result?.verdict.kind;
  const isTerse =
    isSubmitted &&
    !wantsMore &&
    (kind === 'wrong-answer' || kind === 'time-limit' || kind === 'crash');
  const summary = isTerse && (
    <>
      <p class="headline refusal">{t(`write.verdict.${kind}`)}</p>
      <p>
        <button onClick={() => setWantsMore(true)}>
          {t(samples ? 'twist.more' : 'write.more')}
        </button>
      </p>
    </>
  );
  const onward = samples && job.result?.verdict.headline.type !== 'samples-right' && (
    <p>
      <a class="button" href="#debrief">
        {t('twist.onward')}
      </a>
    </p>
  );
  return (
    <Workspace
      definition={definition}
      language={language}
      judge={judge}
      code={code}
      job={job}
      onRetry={isSubmitted ? submit : trySamples}
      onward={onward || undefined}
      summary={summary || undefined}
      holdsEditor={false}
    >
      <div class="actions">
        <button class="primary" onClick={submit}>
          {t(samples ? 'twist.submit' : 'write.run')}
        </button>
        {samples && <button onClick={trySamples}>{t('twist.samples')}</button>}
        <Timer name={home} isDone={hasJustPassed} />
      </div>
    </Workspace>
  );
}
