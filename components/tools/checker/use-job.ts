import { useEffect, useRef, useState } from 'preact/hooks';
import { judgeBuild, type Verdict } from '../../../src/checker/verdict.ts';
import { say, type Message } from '../../../src/i18n/message.ts';
import { LoadError } from '../../../src/runtimes/load-error.ts';
import { prepareProgram, type Prepared, type Subject } from './prepare.ts';

export interface Working {
  status: Message;
  /** From 0 to 1, where that is known. */
  share?: number;
}

/** Why a job ended early. */
export interface Halt {
  message: Message;
  detail?: string;
  canRetry?: boolean;
}

/** A verdict, and the program that it is about. */
export interface Result {
  verdict: Verdict;
  languageId: string;
  judgeId: string;
  source: string;
  /** More was still being looked for. */
  isPartial?: boolean;
}

export interface Means {
  show(working: Working): void;
  /** Gives a verdict that may yet be added to. */
  tell(verdict: Verdict): void;
  /** Gets another program ready. It is stopped when the job ends. */
  prepare(subject: Subject): ReturnType<typeof prepareProgram>;
}

export type Task = (program: Prepared, means: Means) => Promise<Verdict>;

interface State {
  working?: Working;
  halt?: Halt;
  result?: Result;
}

export interface Job extends State {
  start(subject: Subject, task: Task): Promise<void>;
  cancel(): void;
  /** Ends any work, and shows this result or none. */
  reset(result?: Result): void;
}

export const toMegabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

function describeDownload(done: number, total: number): Working {
  if (done === total) return { status: say('check.compiling') };
  const status = say('check.downloading', { done: toMegabytes(done), total: toMegabytes(total) });
  return { status, share: done / total };
}

function describeError(error: unknown): Halt {
  const reason = error instanceof LoadError ? error.reason : 'checker';
  return {
    message: say(`load-error.${reason}`),
    detail: error instanceof LoadError ? error.message : `${error}`,
    canRetry: reason !== 'redeployed' && reason !== 'old-browser',
  };
}

/** Gets a program ready and hands it to a task; one job at a time. */
export function useJob(): Job {
  const [state, setState] = useState<State>({});
  const controller = useRef<AbortController>();
  useEffect(() => () => controller.current?.abort(), []);

  async function start(subject: Subject, task: Task): Promise<void> {
    const { language, source, judge } = subject;
    controller.current?.abort();
    const job = (controller.current = new AbortController());
    const { signal } = job;
    const update = (change: State): void =>
      void (signal.aborted || setState((old) => ({ ...old, ...change })));
    const show = (working: Working): void => update({ working });
    const tell = (verdict: Verdict, isPartial = true): void =>
      update({
        result: { verdict, languageId: language.id, judgeId: judge.id, source, isPartial },
      });
    if (!source.trim()) return setState({ halt: { message: say('check.empty') } });

    setState({ working: { status: say('check.compiling') } });
    try {
      const onProgress = (done: number, total: number): void => show(describeDownload(done, total));
      const program = await prepareProgram(subject, signal, onProgress);
      if (!program.ok) return tell(judgeBuild(program), false);
      tell(
        await task(program, { show, tell, prepare: (other) => prepareProgram(other, signal) }),
        false,
      );
    } catch (error) {
      update({ halt: describeError(error) });
    } finally {
      update({ working: undefined });
      job.abort();
    }
  }

  return {
    ...state,
    start,
    cancel() {
      controller.current?.abort();
      setState(({ result }) => ({ result, halt: { message: say('check.cancelled') } }));
    },
    reset(result) {
      controller.current?.abort();
      const halt = { message: say('check.cut-short'), canRetry: true };
      setState({ result, halt: result?.isPartial ? halt : undefined });
    },
  };
}
