import type { Problem } from './problem.ts';
import { printMoment, type Moment } from './trace.ts';

export const LINK_VERSION = '1';

/** What a share link holds. `docs/formats.md` describes how it is written. */
export interface Link<Input> {
  input: Input;
  at?: Moment;
  /** The id of a mistake to run beside the right rules. */
  mistake?: string;
}

/** The part of a playground's address after the `#`. */
export function printLink<Input>(
  problem: Problem<Input>,
  { input, at, mistake }: Link<Input>,
): string {
  const numbers = problem.print(input).trim().replaceAll(' ', '-').replaceAll('\n', '_');
  // The input goes last, so that a link which was cut short cannot be read.
  return [
    `v=${LINK_VERSION}`,
    mistake && `mistake=${mistake}`,
    at && `at=${printMoment(at)}`,
    `input=${numbers}`,
  ]
    .filter(Boolean)
    .join('&');
}
