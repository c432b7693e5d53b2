import { LINK_VERSION, type Link } from './link.ts';
import { findMistake } from './mistake.ts';
import type { Problem } from './problem.ts';
import { readMoment } from './trace.ts';

/** Nothing, if the fragment is damaged or comes from a newer release. */
export function readLink<Input>(
  problem: Problem<Input>,
  fragment: string,
): Link<Input> | undefined {
  const fields = new URLSearchParams(fragment);
  const text = (fields.get('input') ?? '').replaceAll('-', ' ').replaceAll('_', '\n');
  const reading = problem.read(text);
  const moment = fields.get('at');
  const at = moment === null ? undefined : readMoment(moment);
  if (fields.get('v') !== LINK_VERSION || !reading.ok || (moment !== null && !at)) return undefined;
  const mistake = fields.get('mistake') ?? undefined;
  if (mistake !== undefined && !findMistake(problem, mistake)) return undefined;
  // The reader forgives much; a link must be exactly what we would have written.
  return problem.print(reading.input).trim() === text
    ? { input: reading.input, at, mistake }
    : undefined;
}
