// What a player shows, worked out from its state.
import memoizeOne from 'memoize-one';
import { onShow, type Draft } from '../../src/client/drafts.ts';
import type { Message } from '../../src/i18n/message.ts';
import { readOneCase } from '../../src/judges/read.ts';
import { findJudge } from '../../src/judges/registry.ts';
import { findMistake, findMistakeOf, type Mistake } from '../../src/problems/mistake.ts';
import type { Refusal, Solution } from '../../src/problems/problem.ts';
import type { Question } from '../../src/problems/question.ts';
import type { Moment, Trace } from '../../src/problems/trace.ts';
import type { Definition } from './definition.ts';
import { createTimeline, type Place, type Stride, type Timeline } from './timeline.ts';

/** How the reader is looking at their input. */
export interface View {
  /** Not an index, so that it survives an edit. */
  moment: Moment;
  stride: Stride;
  method: string;
  /** The id of a mistake to run beside the right rules. */
  mistake?: string;
  /** The kind of question to ask. */
  asks?: string;
  /** Whose form to try first, on a text that could be in several. */
  judge?: string;
}

export interface Shown {
  /** From the text on show, or else from the last that could be read. */
  input: unknown;
  refusal?: Refusal;
  notices: Message[];
  /** Chosen, or made by the method. Either way, `trace` is a comparison. */
  mistake?: Mistake;
  /** Always by the right rules. */
  solution: Solution;
  /** These three are missing if the input is too big to draw. */
  trace?: Trace;
  timeline?: Timeline;
  place?: Place;
  /** Never about a wrong run. */
  ask?(line: Trace, index: number): Question | undefined;
}

export function createLook(definition: Definition): (state: Draft & View) => Shown {
  const { problem } = definition;
  const read = memoizeOne((judge: string | undefined, ...texts: string[]) => {
    const reading = readOneCase(problem, texts[0], findJudge(judge));
    if (reading.ok) return reading;
    const good = texts
      .slice(1)
      .map(problem.read)
      .find((one) => one.ok);
    return { input: good?.input, notices: [], refusal: reading };
  });
  const run = memoizeOne((input: unknown, method: string, mistake?: Mistake) => {
    const trace = mistake
      ? definition.compare(input, mistake.replaces, mistake.method === method ? method : undefined)
      : definition.trace(input, method);
    return { trace, solution: trace ?? problem.solve(input) };
  });
  const timelineOf = memoizeOne(createTimeline);

  return (state) => {
    const { text, good = '' } = onShow(state);
    const reading = read(state.judge, text, good, state.original);
    const mistake = findMistake(problem, state.mistake) ?? findMistakeOf(problem, state.method);
    const { trace, solution } = run(reading.input, state.method, mistake);
    const timeline = trace && timelineOf(trace, state.stride);
    const ask = state.asks && !mistake ? definition.questions[state.asks] : undefined;
    return {
      ...reading,
      mistake,
      solution,
      trace,
      timeline,
      place: timeline?.find(state.moment),
      ask,
    };
  };
}

/** The next question from a place on, or else the first of all. */
export function findQuestion({ trace, ask }: Shown, from?: Place): Partial<View> | undefined {
  if (!trace || !ask) return undefined;
  const find = (line: Trace, first = 0, after = -1): Moment | undefined =>
    line.steps.find((step, at) => at >= first && step.chapter > after && ask(line, at));
  const later =
    from && (find(from.line, from.index) ?? find(trace, 0, from.line.steps[from.index].chapter));
  const moment = later ?? find(trace);
  // Some questions are about fine steps, which only a close-up has.
  const fine = !moment && find(trace.closeUp(1));
  return fine ? { moment: fine, stride: 'fine' } : moment && { moment };
}
