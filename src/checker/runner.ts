/** A right answer is a few characters, so a program that prints more than this is stopped. */
export const MAX_OUTPUT = 1_000_000;

/** How one run of the reader's program ended. */
export interface Outcome {
  ending:
    | 'finished'
    | 'time-limit'
    | 'crash'
    /** It printed more than `MAX_OUTPUT` characters. */
    | 'flood'
    /** Our runtime gave out where a judge might not have, so this says nothing about the program. */
    | 'our-limit';
  stdout: string;
  /** What it wrote to standard error, and any account of a crash. */
  stderr: string;
  /** It read a file such as `input.txt`, which a judge would not have. */
  openedFile?: boolean;
}

/** Runs one program, afresh each time, with `input` as its standard input. */
export type Runner = (input: string, timeLimitMilliseconds: number) => Promise<Outcome>;
