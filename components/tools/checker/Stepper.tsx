import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { createReplay, type Replay, type Sight } from '../../../src/checker/follow/replay.ts';
import { startWatching } from '../../../src/checker/follow/watcher.ts';
import { graderFor } from '../../../src/checker/graders/index.ts';
import type { Verdict } from '../../../src/checker/verdict.ts';
import type { MessageKey } from '../../../src/i18n/catalog.ts';
import { say, type Message } from '../../../src/i18n/message.ts';
import type { Problem } from '../../../src/problems/problem.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import { Worded } from '../../ui/Worded.tsx';
import { prepareProgram, type Subject } from './prepare.ts';
import { Variables } from './Variables.tsx';
import './Stepper.css';

interface Props {
  problem: Problem;
  subject: Subject;
  verdict: Verdict;
  onLine(line: number): void;
}

async function startReplay(
  { problem, subject, verdict }: Props,
  signal: AbortSignal,
): Promise<Replay> {
  const program = await prepareProgram(subject, signal);
  const watcher = program.ok && (await startWatching({ ...program, problem }));
  if (!watcher) throw new Error('It cannot be watched');
  return createReplay(watcher, verdict.shown?.cases ?? []);
}

const describe = ({ step: { index, line } }: Sight): Message =>
  say('stepper.after', { step: index + 1, line });

function Steps(props: Props): VNode {
  const { problem, subject, verdict, onLine } = props;
  const t = useTranslate();
  const [replay, setReplay] = useState<{ lookAt: Replay }>();
  const [index, setIndex] = useState(
    verdict.following?.step ?? (verdict.kind === 'crash' ? undefined : 0),
  );
  const [sight, setSight] = useState<Sight>();
  const [isLost, setIsLost] = useState(false);
  const forward = useRef<HTMLButtonElement>(null);
  const { chapterSteps = [], base } = verdict.following ?? {};

  useEffect(() => {
    const stopping = new AbortController();
    startReplay(props, stopping.signal).then(
      (lookAt) => setReplay({ lookAt }),
      () => setIsLost(true),
    );
    forward.current?.focus({ preventScroll: true });
    return () => stopping.abort();
  }, []);

  useEffect(() => {
    let isWanted = true;
    function show(next?: Sight): void {
      if (!isWanted) return;
      setIsLost(!next);
      if (!next) return;
      setSight(next);
      onLine(next.step.line);
    }
    replay?.lookAt(index).then(show, () => show());
    return () => void (isWanted = false);
  }, [replay, index]);

  useEffect(
    () => forward.current?.closest('.stepper')?.scrollIntoView({ block: 'start' }),
    [!!sight],
  );

  const here = (isLost ? undefined : index) ?? sight?.step.index ?? 0;
  const {
    chapterMoves: [chapterBack, chapterForward],
    sideOf,
  } = graderFor(problem).follower;
  const move = (label: MessageKey, to: number | undefined | false, ref?: typeof forward): VNode => (
    <button
      ref={ref}
      aria-disabled={!sight || typeof to !== 'number'}
      onClick={() => sight && typeof to === 'number' && setIndex(to)}
    >
      {t(label)}
    </button>
  );
  return (
    <div class="stepper" role="group" aria-label={t('stepper.open')}>
      <div class="step-buttons">
        {chapterSteps.length > 0 &&
          move(
            chapterBack,
            chapterSteps.findLast((step) => step < here),
          )}
        {move('stepper.back', here > 0 && here - 1)}
        {move('stepper.forward', !sight?.isLast && here + 1, forward)}
        {chapterSteps.length > 0 &&
          move(
            chapterForward,
            chapterSteps.find((step) => step > here),
          )}
      </div>
      <p aria-live="polite">
        <Worded message={isLost ? 'stepper.too-far' : sight ? describe(sight) : 'check.running'} />
      </p>
      {sight && (
        <Variables
          sight={sight}
          notation={subject.language.notation}
          side={sideOf(verdict.shown?.cases.at(-1))}
          base={base}
        />
      )}
    </div>
  );
}

/** The reader's program on the input that broke it, a line at a time. */
export function Stepper(props: Props): VNode {
  const t = useTranslate();
  const [isOpen, setIsOpen] = useState(false);
  return isOpen ? (
    <Steps {...props} />
  ) : (
    <button onClick={() => setIsOpen(true)}>{t('stepper.open')}</button>
  );
}
