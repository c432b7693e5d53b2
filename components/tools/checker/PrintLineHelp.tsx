import type { VNode } from 'preact';
import { graderFor } from '../../../src/checker/graders/index.ts';
import type { Verdict } from '../../../src/checker/verdict.ts';
import type { Problem } from '../../../src/problems/problem.ts';
import type { CodeLanguage } from '../../../src/runtimes/definition.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { useTranslate } from '../../ui/use-translate.ts';
import { Worded } from '../../ui/Worded.tsx';

interface Props {
  problem: Problem;
  language: CodeLanguage;
  verdict: Verdict;
}

/** A line that the reader can add, in any language, to show us where their shark goes. */
export function PrintLineHelp({ problem, language: { printLine }, verdict }: Props): VNode {
  const t = useTranslate();
  const { printAdvice } = graderFor(problem).follower;
  const { hasOddLines } = verdict.following ?? {};
  return (
    <details class="print-line-help" open={hasOddLines || !verdict.diagnosis?.mistakes.length}>
      <summary>{t('print-line.title')}</summary>
      {hasOddLines && (
        <p class="notice">
          <Worded message="print-line.odd" />
        </p>
      )}
      <p>
        <Worded message={printAdvice} />
      </p>
      <p class="print-line">
        <code>{printLine}</code>
        <CopyButton label="print-line.copy" text={() => printLine} />
      </p>
    </details>
  );
}
