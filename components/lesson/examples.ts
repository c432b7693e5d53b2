// Runs a page's examples at build time. Whatever a page names must exist, or the build fails.
import { readExample } from '../../src/course/files.ts';
import { linkTo } from '../../src/course/links.ts';
import { findMistake, findMistakeOf, type Mistake } from '../../src/problems/mistake.ts';
import { homeOf, type Problem } from '../../src/problems/problem.ts';
import {
  findMoment,
  printMoment,
  readMoment,
  type Moment,
  type Trace,
} from '../../src/problems/trace.ts';
import { loadDefinition, type IslandProps } from '../problems/registry.tsx';
import type { LessonPlayerProps } from '../tools/LessonPlayer.tsx';
import type { LessonPage } from './page.ts';

export function getMistake(problem: Problem, id: string): Mistake {
  const mistake = findMistake(problem, id);
  if (!mistake) throw new Error(`${problem.slug} has no mistake "${id}"`);
  return mistake;
}

export function readInput(problem: Problem, name: string): unknown {
  const reading = problem.read(readExample(problem.slug, name));
  if (!reading.ok) throw new Error(`The ${problem.slug} example "${name}" cannot be read`);
  return reading.input;
}

export async function traceExample(
  problem: Problem,
  name: string,
  method?: string,
): Promise<Trace> {
  const [definition, input] = [await loadDefinition(homeOf(problem)), readInput(problem, name)];
  const mistake = findMistakeOf(problem, method ?? '');
  const trace = mistake
    ? definition.compare(input, mistake.replaces, method)?.wrong
    : definition.trace(input, method);
  if (!trace) throw new Error(`The ${problem.slug} example "${name}" cannot be run`);
  return trace;
}

/** The step that a lesson names, in a close-up if it takes one. */
export function findStep(trace: Trace, at: string): [timeline: Trace, index: number] {
  const moment = readMoment(at);
  if (moment) {
    const isClose = trace.needsCloseUp || moment.kind === trace.fineKind;
    const timeline = isClose ? trace.closeUp(moment.chapter || 1) : trace;
    const index = findMoment(timeline, moment);
    if (printMoment(timeline.steps[index]) === printMoment(moment)) return [timeline, index];
  }
  throw new Error(`This example has no step "${at}"`);
}

/** The moment named by `at`, or else the first at which the rule acts. */
export function findOpening(trace: Trace, at?: string, rule = ''): Moment {
  const [{ steps }, index] = at
    ? findStep(trace, at)
    : [trace, trace.steps.findIndex(({ rules }) => rules.includes(rule))];
  const { chapter, kind, depth } = steps[Math.max(index, 0)];
  return { chapter, kind, depth };
}

/** The first moment, from `at` on, that raises a question. */
export async function findQuestion(
  problem: Problem,
  trace: Trace,
  asks: string,
  at = '0.start',
): Promise<string> {
  const ask = (await loadDefinition(problem.slug)).questions[asks];
  const [timeline, from] = findStep(trace, at);
  const step = timeline.steps.find((_, index) => index >= from && ask(timeline, index));
  if (!step) throw new Error(`This example never asks "${asks}"`);
  return printMoment(step);
}

/** What ties a player to its page: its problem, its text, and where it is kept and opened. */
export function placePlayer(
  { language, problem, path }: LessonPage,
  example: string,
  mistake?: string,
): IslandProps & Pick<LessonPlayerProps, 'example' | 'mistake' | 'storageKey' | 'playground'> {
  return {
    language,
    home: homeOf(problem),
    example: readExample(problem.slug, example),
    mistake,
    storageKey: `widget:${path}/${mistake ?? example}`,
    playground: linkTo(language, `${homeOf(problem)}/playground`),
  };
}
