import type { AstroComponentFactory } from 'astro/runtime/server/index.js';
import type { Problem } from '../../src/problems/problem.ts';
import { findMoment, printMoment, readMoment } from '../../src/problems/trace.ts';
import type { Captioned, Moment, Trace } from '../../src/problems/trace.ts';
import { readExample } from '../../src/site/files.ts';
import type { Kit } from '../player/kit.ts';

type AnyKit = Kit<unknown, unknown, Captioned>;
const KITS = import.meta.glob<AnyKit>(['../*/kit.ts', '!../player/*'], {
  eager: true,
  import: 'kit',
});
const ISLANDS = import.meta.glob<AstroComponentFactory>('../*/Island.astro', {
  eager: true,
  import: 'default',
});

export function islandOf({ slug }: Problem): AstroComponentFactory {
  return ISLANDS[`../${slug}/Island.astro`];
}

/** Runs an example at build time. One that cannot be read or drawn fails the build. */
export function traceExample(problem: Problem, name: string): Trace {
  const reading = problem.read(readExample(problem.slug, name));
  const trace = reading.ok && KITS[`../${problem.slug}/kit.ts`].trace(reading.input);
  if (!trace) throw new Error(`The ${problem.slug} example "${name}" cannot be run`);
  return trace;
}

/** The index of the step that a lesson names. One that the run never reaches fails the build. */
export function findStep(trace: Trace, at: string): number {
  const moment: Moment | undefined = readMoment(at);
  const index = moment ? findMoment(trace, moment) : 0;
  if (moment && printMoment(trace.steps[index]) === printMoment(moment)) return index;
  throw new Error(`This example has no step "${at}"`);
}
