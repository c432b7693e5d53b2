import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { keepView, nextDraft, startDraft } from '../../../src/client/drafts.ts';
import { changeStored } from '../../../src/client/shelf.ts';
import { readStored } from '../../../src/client/storage.ts';
import { assemble, type Workbook } from '../../../src/course/workbook.ts';
import { boj } from '../../../src/judges/boj.ts';
import type { CodeLanguage } from '../../../src/runtimes/definition.ts';
import type { Definition } from '../../player/definition.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { useTranslate } from '../../ui/use-translate.ts';
import { Findings } from '../checker/Findings.tsx';
import { checkSuite } from '../checker/tasks.ts';
import { useJob } from '../checker/use-job.ts';
import { nameStep, type Stop } from './Step.tsx';

interface Props {
  definition: Definition;
  language: CodeLanguage;
  book: Workbook;
  steps: Stop[];
}

/** The functions that the reader has got to pass, as one program. */
export function Assembled({ definition, language, book, steps }: Props): VNode {
  const t = useTranslate();
  const { slug } = definition.problem;
  const written = Object.fromEntries(
    steps.map(({ id }) => {
      const text = readStored(`passed:${nameStep(slug, id, language)}`);
      return [id, typeof text === 'string' ? text : undefined];
    }),
  );
  const program = assemble(book, written);
  const missing = steps.filter(({ id }) => !written[id]);

  // Each step was tried beside our code, and two that pass so can still fail together.
  const job = useJob();
  const check = checkSuite(definition.problem, nameStep(slug, 'program', language));
  useEffect(() => {
    if (missing.length < steps.length - 1)
      void job.start({ language, source: program, judge: boj }, check);
  }, []);
  const verdict = job.result?.verdict;

  function handToChecker(): void {
    changeStored(`program:${slug}`, startDraft(''), (draft) =>
      keepView(nextDraft(draft, { type: 'edit', text: program }), { language: language.id }),
    );
  }

  return (
    <div class="assembled">
      {missing.length === 0 ? (
        <p>{t('write.all-yours', { steps: steps.length })}</p>
      ) : (
        <p class="notice">
          {t('write.partly-ours', { language: language.label })}
          <span class="lessons">
            {missing.map(({ id, label }) => (
              <a href={`#${id}`}>{label}</a>
            ))}
          </span>
        </p>
      )}
      <div
        class="findings"
        aria-live="polite"
        aria-busy={!!job.working}
        data-verdict={verdict?.kind}
      >
        {job.working && !verdict && <p>{t('write.checking-whole')}</p>}
        {job.halt && <p class="notice">{t(job.halt.message)}</p>}
        {verdict && verdict.kind !== 'passed' && <p>{t('write.fails-together')}</p>}
        {verdict && <Findings definition={definition} verdict={verdict} isBusy={!!job.working} />}
      </div>
      <p class="actions">
        <CopyButton label="write.copy" text={() => program} />
        <a class="button" href="../check/" onClick={handToChecker}>
          {t('write.check-whole')}
        </a>
        <a class="button" href="#exam">
          {t('write.next', { step: t('write.exam') })}
        </a>
      </p>
      <pre tabIndex={0}>{program}</pre>
    </div>
  );
}
