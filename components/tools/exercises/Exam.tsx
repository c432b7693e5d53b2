import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { onShow } from '../../../src/client/drafts.ts';
import { markDone } from '../../../src/client/progress.ts';
import { readStored, writeStored } from '../../../src/client/storage.ts';
import type { CodeLanguage } from '../../../src/runtimes/definition.ts';
import type { Definition } from '../../player/definition.ts';
import { useJudge } from '../../ui/JudgePicker.tsx';
import { useDraft } from '../../ui/use-draft.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import { checkSuite } from '../checker/tasks.ts';
import { useJob } from '../checker/use-job.ts';
import { useKeptResult } from '../checker/use-kept-result.ts';
import { Workspace } from '../checker/Workspace.tsx';
import { nameStep } from './Step.tsx';

/** A stopwatch that runs on through a reload. */
function Timer({ slug, isDone }: { slug: string; isDone: boolean }): VNode {
  const t = useTranslate();
  const key = `timer:${slug}`;
  const [began, setBegan] = useState(() => Number(readStored(key)) || undefined);
  const [seconds, setSeconds] = useState<number>();

  function switchTo(time?: number): void {
    writeStored(key, time);
    setBegan(time);
  }
  useEffect(() => {
    if (!began) return undefined;
    const tick = (): void => setSeconds(Math.max(Math.floor((Date.now() - began) / 1000), 0));
    tick();
    const timer = setInterval(tick, 500);
    return () => clearInterval(timer);
  }, [began]);
  useEffect(() => void (isDone && switchTo()), [isDone]);

  return (
    <>
      <button onClick={() => switchTo(began ? undefined : Date.now())}>
        {t(began ? 'write.stop-timer' : 'write.start-timer')}
      </button>
      {seconds !== undefined && (
        <span role="timer">
          {Math.floor(seconds / 60)}:{`${seconds % 60}`.padStart(2, '0')}
        </span>
      )}
    </>
  );
}

/** A blank file, and no more than a judge would say until the reader asks. */
export function Exam({
  definition,
  language,
}: {
  definition: Definition;
  language: CodeLanguage;
}): VNode {
  const t = useTranslate();
  const { problem } = definition;
  const name = nameStep(problem.slug, 'exam', language);
  const code = useDraft(`step:${name}`, '');
  const judge = useJudge();
  const job = useJob();
  useKeptResult(job, name);
  const [wantsMore, setWantsMore] = useState(false);
  const [hasJustPassed, setHasJustPassed] = useState(false);

  function start(): void {
    setWantsMore(false);
    setHasJustPassed(false);
    const check = checkSuite(problem, name);
    void job.start({ language, judge, source: onShow(code.draft).text }, async (run, means) => {
      // The later phases' names would say more than a judge does.
      const verdict = await check(run, {
        ...means,
        show: ({ share }) => means.show({ status: { key: 'write.judging' }, share }),
      });
      if (verdict.kind === 'passed') markDone(`${problem.slug}/write/exam`);
      setHasJustPassed(verdict.kind === 'passed');
      return verdict;
    });
  }

  const kind = job.result?.verdict.kind;
  const isTerse =
    !wantsMore && (kind === 'wrong-answer' || kind === 'time-limit' || kind === 'crash');
  const summary = isTerse && (
    <>
      <p class="headline refusal">{t(`write.verdict.${kind}`)}</p>
      <p>
        <button onClick={() => setWantsMore(true)}>{t('write.more')}</button>
      </p>
    </>
  );
  return (
    <Workspace
      definition={definition}
      language={language}
      judge={judge}
      code={code}
      job={job}
      onRetry={start}
      summary={summary || undefined}
      holdsEditor={false}
    >
      <div class="actions">
        <button class="primary" onClick={start}>
          {t('write.run')}
        </button>
        <Timer slug={problem.slug} isDone={hasJustPassed} />
      </div>
    </Workspace>
  );
}
