import type { Outcome, Runner } from '../../checker/runner.ts';
import { LoadError } from '../load-error.ts';
import { NoAnswer } from './channel.ts';
import type { Files, Job, OnPrint, BuildFailure, RunRequest } from './protocol.ts';
import { PING_MILLISECONDS, Reserve, Sandbox } from './sandbox.ts';

const LOADING_MILLISECONDS = 60_000;

export interface Program {
  run: Runner;
  /** Ends the program at once and for good: pending and later runs reject. */
  stop(): void;
}

export type Compiled = { ok: true; program: Program; uses?: Job['uses'] } | BuildFailure;
type Load = (job: Job, signal: AbortSignal) => Promise<Compiled>;

async function openWith(
  reserve: Reserve,
  job: Job,
  signal: AbortSignal,
): Promise<Sandbox | BuildFailure> {
  const sandbox = await reserve.take(signal);
  try {
    const loaded = await sandbox.ask('load', job, { signal, milliseconds: LOADING_MILLISECONDS });
    if (loaded.ok) return sandbox;
    sandbox.close();
    void reserve.fill();
    return loaded;
  } catch (error) {
    sandbox.close();
    throw error instanceof NoAnswer ? new LoadError('stalled-compile', error) : error;
  }
}

/** Keeps one sandbox for as many runs as it survives, and replaces it when it does not. */
function programIn(first: Sandbox, reserve: Reserve, job: Job): Program {
  const stopping = new AbortController();
  const { signal } = stopping;
  let current: Sandbox | undefined = first;
  let lastRun: Promise<unknown> = Promise.resolve();

  function discard(): void {
    current?.close();
    current = undefined;
    void reserve.fill();
  }

  async function idleSandbox(): Promise<Sandbox> {
    signal.throwIfAborted();
    // A program that catches its own exit can still be running after it has been reported.
    if (current && (await current.answersWithin(PING_MILLISECONDS, signal))) return current;
    discard();
    const opened = await openWith(reserve, job, signal);
    if (!(opened instanceof Sandbox)) throw new Error(opened.message);
    return (current = opened);
  }

  async function runNow(request: RunRequest, milliseconds: number): Promise<Outcome> {
    const sandbox = await idleSandbox();
    let isSpent = true;
    let stdout = '';
    const notes: Pick<Outcome, 'strays'> = {};
    const onPrint: OnPrint = (text, strays) => {
      stdout += text;
      if (strays) notes.strays = strays;
    };
    try {
      const result = await sandbox.ask('run', request, { signal, milliseconds, onPrint });
      isSpent = result.isSpent;
      return result.outcome;
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof NoAnswer)) return { ending: 'our-limit', stdout, stderr: `${error}` };
      if (await sandbox.frame.isAlive())
        return { ...notes, ending: 'time-limit', stdout, stderr: '' };
      // A browser kills a running frame when it has used too much memory.
      return { ending: 'our-limit', exhausted: 'memory', stdout, stderr: '' };
    } finally {
      if (isSpent) discard();
    }
  }

  return {
    run(input, milliseconds, options) {
      // Runs queue, so that none is charged for another's time.
      const outcome = lastRun.then(() => runNow({ input, ...options }, milliseconds));
      lastRun = outcome.catch(() => undefined);
      return outcome;
    },
    stop() {
      stopping.abort();
      discard();
    },
  };
}

/** Each program gets a worker that no other has run in. */
export async function startLoader(script: string, files: Files): Promise<Load> {
  const reserve = new Reserve(script, files);
  await reserve.fill();
  return async (job, signal) => {
    const opened = await openWith(reserve, job, signal);
    return opened instanceof Sandbox
      ? { ok: true, program: programIn(opened, reserve, job), uses: job.uses }
      : opened;
  };
}
