import type { Fault } from '../../checker/fault.ts';
import type { Outcome, RunOptions, Stray } from '../../checker/runner.ts';
import type { Use } from '../../checker/uses.ts';
import type { Plan } from '../probes/plan.ts';

/** Not a Blob, which WebKit will not let a frame with no origin read. */
export type Bytes = Uint8Array<ArrayBuffer>;

/** A runtime's unpacked files, by name. */
export type Files = Record<string, Bytes>;

/** Why a program did not build. */
export interface BuildFailure {
  ok: false;
  /** The compiler's own words, with the reader's line numbers. */
  message: string;
  /** A judge might have accepted it. */
  isOurLimit: boolean;
  fault?: Fault;
}

export interface Job {
  source: string;
  /** What the language's compiler made of it, if it has one. */
  binary?: Bytes;
  /** What only the compiler could tell. */
  uses?: Use[];
  fileName?: string;
  /** If it has probes in it. */
  plan?: Plan;
}

export interface RunRequest extends RunOptions {
  input: string;
}

export interface RunResult {
  outcome: Outcome;
  /** The worker cannot be trusted with another run. */
  isSpent: boolean;
}

/** What the page can ask of a worker or the frame. Each answers the calls that concern it. */
export interface Calls {
  ping(argument: null): null;
  /** Comes with the port on which the worker is to answer. Returns the worker's number. */
  startWorker(script: string): number;
  stopWorker(number: number): null;
  /** A worker's first call, made before there is a program for it. */
  start(files: Files): null;
  /** The job's source is what was built, in which a name may have been changed. */
  compile(job: Job): ({ ok: true } & Job) | BuildFailure;
  makeSnapshot(files: Files): Bytes;
  load(job: Job): { ok: true } | BuildFailure;
  run(request: RunRequest): RunResult;
}

export type Argument<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
export type Answer<Name extends keyof Calls> = ReturnType<Calls[Name]>;

export interface Request {
  id: number;
  name: keyof Calls;
  argument: unknown;
}

export type Reply = { id: number } & (
  | { answer: unknown }
  | { error: string }
  /** A run's output and stray accesses so far, in case it never answers. */
  | { printed: string; strays?: Stray[] }
);

export type OnPrint = (text: string, strays?: Stray[]) => void;

export function fileNamed(files: Files, name: string): Bytes {
  const file = files[name];
  if (!file) throw new Error(`missing runtime file: ${name}`);
  return file;
}

export const textNamed = (files: Files, name: string): string =>
  new TextDecoder().decode(fileNamed(files, name));
