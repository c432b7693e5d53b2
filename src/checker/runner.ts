import type { Fault } from './fault.ts';
import type { Recording, Watch } from './follow/recording.ts';

/** A right answer is a few characters, so a program that prints more than this is stopped. */
export const MAX_OUTPUT = 1_000_000;

export type Resource = 'stack' | 'memory';

/** An access outside an array or a vector. */
export interface Stray {
  line: number;
  index: number;
}

/** How one run of the reader's program ended. */
export interface Outcome {
  ending:
    | 'finished'
    | 'time-limit'
    /** It failed as it would on a judge. */
    | 'crash'
    /** It printed more than `MAX_OUTPUT` characters. */
    | 'flood'
    /** Our runtime gave out where a judge might not have. */
    | 'our-limit'
    /** A command failed before any of the program had run. */
    | 'not-started';
  stdout: string;
  /** What it wrote to standard error, and any account of a crash, in the real tool's form. */
  stderr: string;
  fault?: Fault;
  /** The first file that it opened to read, and to write. A judge has only the standard streams. */
  read?: string;
  wrote?: string;
  /** With `our-limit`: what it used up. A judge has another amount, which may or may not do. */
  exhausted?: Resource;
  /** The first stray access on each of a few lines, whatever the ending. */
  strays?: Stray[];
  /** If the run was watched. */
  recording?: Recording;
}

export interface RunOptions {
  watch?: Watch;
  /** As on a judge. Otherwise any file that it reads holds the input. */
  hasNoFiles?: boolean;
}

/** Runs one program, afresh each time, with `input` as its standard input. Not all heed `options`. */
export type Runner = (
  input: string,
  timeLimitMilliseconds: number,
  options?: RunOptions,
) => Promise<Outcome>;
