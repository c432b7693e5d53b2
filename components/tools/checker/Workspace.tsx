import { clsx } from 'clsx';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { findLine, hasLogicFault } from '../../../src/checker/verdict.ts';
import { choose, JUDGE_CHOICE } from '../../../src/client/choices.ts';
import { onShow } from '../../../src/client/drafts.ts';
import { printMoment } from '../../../src/problems/trace.ts';
import type { Judge } from '../../../src/judges/judge.ts';
import type { CodeLanguage } from '../../../src/runtimes/definition.ts';
import type { Definition } from '../../player/definition.ts';
import { OtherDrafts } from '../../ui/OtherDrafts.tsx';
import { useUndo, type Drafting } from '../../ui/use-draft.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import type { Mark } from './code-editor.ts';
import { CodeBox } from './CodeBox.tsx';
import { Findings } from './Findings.tsx';
import { RuntimeNote } from './Languages.tsx';
import { Printout } from './parts.tsx';
import { PrintLineHelp } from './PrintLineHelp.tsx';
import { Stepper } from './Stepper.tsx';
import type { Job, Working } from './use-job.ts';
import './Workspace.css';

interface Props {
  definition: Definition;
  language: CodeLanguage;
  judge: Judge;
  code: Drafting;
  job: Job;
  onRetry(): void;
  /** The code is one function, so it is neither stepped through nor asked for a printed line. */
  isExercise?: boolean;
  /** Keeps the editor on a phone's screen. */
  holdsEditor?: boolean;
  /** Where to go after a pass. */
  onward?: VNode;
  /** Shown in place of the findings. */
  summary?: VNode;
  /** The buttons and notices under the editor. The first button starts a check. */
  children: ComponentChildren;
}

function Progress({ working, onCancel }: { working: Working; onCancel(): void }): VNode {
  const t = useTranslate();
  return (
    <div class="actions working">
      <label>
        {t(working.status)}
        {working.share === undefined ? (
          <progress key="unknown" />
        ) : (
          <progress value={working.share} />
        )}
      </label>
      <button onClick={onCancel}>{t('check.cancel')}</button>
    </div>
  );
}

/** The reader's code, with what we find about it in view below it. */
export function Workspace(props: Props): VNode {
  const { definition, language, judge, code, job, isExercise, summary, children } = props;
  const source = onShow(code.draft).text;
  const t = useTranslate();
  const { problem } = definition;
  const { working, halt, result } = job;
  const [root, findings] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  useUndo(root, code.send);
  const isStale = !!result && (result.source !== source || result.languageId !== language.id);
  // What one judge said is no guide to another.
  const isForeign = result?.judgeId !== judge.id;
  // A failure stays pinned while the reader works on it. A pass says nothing of other code.
  const verdict =
    isForeign || (isStale && result.verdict.kind === 'passed') ? undefined : result?.verdict;
  const current = isStale ? undefined : verdict;
  const told = summary ? undefined : current;
  const partsAt = told?.following?.partsAt;

  const [mark, setMark] = useState<Mark>();
  const line = told && findLine(told);
  const kind =
    told?.kind === 'passed' || (told?.following?.line && !told.headline.line) ? 'mention' : 'fault';
  useEffect(() => setMark(line ? { line, kind } : undefined), [line, isStale]);

  // Only what a job has just brought is scrolled to, and not what the page opened with.
  const hasStarted = useRef(false);
  hasStarted.current ||= !!working;
  useEffect(() => {
    if (hasStarted.current)
      findings.current?.querySelector('.headline')?.scrollIntoView({ block: 'nearest' });
  }, [!!result, halt]);

  // One press both switches to the judge that the program fits, and checks it there.
  const isSwitching = useRef(false);
  useEffect(() => {
    if (isSwitching.current) props.onRetry();
    isSwitching.current = false;
  }, [judge]);
  function switchTo(id: string): void {
    isSwitching.current = true;
    choose(JUDGE_CHOICE, id);
  }

  function cancel(): void {
    job.cancel();
    // The Cancel button is about to go.
    root.current?.querySelector<HTMLElement>('.primary')?.focus();
  }

  const canStep =
    told?.shown && !isExercise && (told.following?.isWatched || told.kind === 'crash');
  const pointsAtCode =
    props.holdsEditor ??
    (!summary &&
      verdict &&
      (hasLogicFault(verdict) || (verdict.kind !== 'passed' && !!findLine(verdict))));
  return (
    <div class={clsx('workspace', pointsAtCode && 'pointing')} ref={root}>
      <div class="code-side">
        <CodeBox language={language} text={source} mark={mark} onEdit={code.send} />
        <div class="under-code">
          {children}
          <RuntimeNote language={language} isBusy={!!working} />
          <OtherDrafts {...code} />
        </div>
      </div>
      <div class="result-side">
        <div
          class={clsx('findings', isStale && 'outdated')}
          ref={findings}
          aria-live="polite"
          aria-busy={!!working}
          data-verdict={current?.kind}
          data-mistakes={told && (told.diagnosis?.mistakes ?? []).map(({ id }) => id).join(' ')}
          data-parts-at={partsAt && printMoment(partsAt)}
        >
          {halt && <p class="headline notice">{t(halt.message)}</p>}
          {halt?.detail && <Printout title="check.stderr" text={halt.detail} />}
          {halt?.canRetry && (
            <p class="actions">
              <button onClick={props.onRetry}>{t('check.retry')}</button>
            </p>
          )}
          {verdict && isStale && (
            <p class="notice">{t(verdict.diagnosis ? 'check.stale' : 'check.stale-plain')}</p>
          )}
          {verdict && summary}
          {verdict && !summary && (
            <Findings
              definition={definition}
              verdict={verdict}
              isBusy={!!working}
              onSwitch={switchTo}
              onShowLine={current && ((line) => setMark({ line, kind: 'fault' }))}
            >
              {hasLogicFault(verdict) && !isExercise && !verdict.following?.partsAt && (
                <PrintLineHelp problem={problem} language={language} verdict={verdict} />
              )}
              {current?.kind === 'passed' && props.onward}
            </Findings>
          )}
        </div>
        {working && <Progress working={working} onCancel={cancel} />}
        {canStep && !working && (
          <Stepper
            problem={problem}
            subject={{ language, source, judge }}
            verdict={told}
            onLine={(line) => setMark({ line, kind: 'step' })}
          />
        )}
      </div>
    </div>
  );
}
