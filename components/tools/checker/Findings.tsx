import { clsx } from 'clsx';
import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { describeFinding, type Finding } from '../../../src/checker/findings.ts';
import { isSlow, linkToWatch, type Verdict } from '../../../src/checker/verdict.ts';
import type { Definition } from '../../player/definition.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { useTranslate } from '../../ui/use-translate.ts';
import { Worded } from '../../ui/Worded.tsx';
import { Diagnosis } from './Diagnosis.tsx';
import { Parting } from './Parting.tsx';
import { Lessons, LessonsContext, Printout } from './parts.tsx';
import './Findings.css';

interface Props {
  definition: Definition;
  verdict: Verdict;
  /** Whether more may yet be found. */
  isBusy: boolean;
  onShowLine?(line: number): void;
  onSwitch?(judgeId: string): void;
  /** Further ways of looking into it. */
  children?: ComponentChildren;
}

export function Findings(props: Props): VNode {
  const { definition, verdict, isBusy, onShowLine, onSwitch, children } = props;
  const t = useTranslate();
  const { home } = useContext(LessonsContext);
  const { kind, headline, notes, shown, detail, diagnosis, fits } = verdict;
  const tone =
    headline.type === 'passed-slowly'
      ? 'notice'
      : ({ passed: 'good', 'our-limit': 'notice' }[kind as string] ?? 'refusal');
  const showsDiagnosis =
    diagnosis && (diagnosis.mistakes.length > 0 || !verdict.following?.partsAt);
  const tell = (finding: Finding): VNode => (
    <>
      <Worded message={describeFinding(finding)} />{' '}
      {finding.line && onShowLine && finding.type !== 'stray' && (
        <button class="to-line" onClick={() => onShowLine(Number(finding.line))}>
          {t('check.line', { line: finding.line })}
        </button>
      )}
      <Lessons ids={finding.lessons} />
    </>
  );
  return (
    <>
      {verdict.hasFixedFirst && shown && <p class="fixed">{t('check.fixed')}</p>}
      <p class={clsx('headline', tone)}>{tell(headline)}</p>
      {fits && onSwitch && (
        <p>
          <button onClick={() => onSwitch(fits)}>
            {t('check.switch-judge', { judge: t(`judge.${fits}`) })}
          </button>
        </p>
      )}
      {notes.map((note) => (
        <p class="notice">{tell(note)}</p>
      ))}
      {isSlow(verdict) && <p class="notice">{t('check.slower-here')}</p>}
      {shown && (
        <div class="printouts">
          <Printout title="player.input" text={shown.input} />
          <Printout title="check.expected" text={shown.expected} />
          <Printout title="check.actual" text={shown.stdout} />
        </div>
      )}
      {detail && <Printout title="check.stderr" text={detail} />}
      {shown && (
        <p class="actions">
          <a class="button" href={`${home}../${linkToWatch(definition.problem, verdict)}`}>
            {t('check.watch')}
          </a>
          <CopyButton label="check.copy-input" text={() => shown.input} />
        </p>
      )}
      {showsDiagnosis && <Diagnosis {...diagnosis} />}
      {(!isBusy || verdict.following?.parting) && (
        <Parting definition={definition} verdict={verdict} />
      )}
      {!isBusy && children}
    </>
  );
}
