import type { ComponentType, VNode } from 'preact';
import type { MessageKey } from '../../src/i18n/catalog.ts';
import type { Message } from '../../src/i18n/message.ts';
import type { Comparison } from '../../src/problems/comparison.ts';
import type { Problem } from '../../src/problems/problem.ts';
import type { Asker } from '../../src/problems/question.ts';
import type { Roll } from '../../src/problems/random.ts';
import type { Moment, Trace } from '../../src/problems/trace.ts';
import type { Work } from '../../src/problems/work.ts';
import type { Editor } from '../board/use-editing.ts';
import type { Stride } from './timeline.ts';

export interface FigureProps<Frame> {
  frame: Frame;
  /** What the board shows, if not `frame`: the starting position, while it is edited. */
  board?: Frame;
  /** Leaves out the panel, for a board that goes beside another. */
  isBare?: boolean;
  /** Whether to show how this step came about, as well as its result. */
  isMoving?: boolean;
  /** Whether the reader is taking fine steps. */
  isCloseUp?: boolean;
  /** Whether the lesson asked for this layer. */
  shows: (layer: string) => boolean;
}

/** An entry in a figure's key. */
export interface Mark {
  sample?: VNode;
  label: MessageKey;
  /** Whether it could give away the answer to a lesson's question. */
  isTelling?: boolean;
}

/** Everything that the site's widgets need to know about one problem. */
export interface Definition<Input = unknown, Run extends Trace = Trace> {
  problem: Problem<Input>;
  /** The same, for one of the problem's twists. */
  twistTo(twisted: Problem<Input>): Definition;
  /** Nothing, if the input is too big to draw. */
  trace(input: Input, method?: string): Run | undefined;
  /** The only way to a wrong run is beside the right one. `method` is a wrong one that makes it. */
  compare(input: Input, replaced: object, method?: string): Comparison | undefined;
  Figure: ComponentType<FigureProps<ReturnType<Run['frameAt']>>>;
  /** What this frame draws, the most telling first. */
  listMarks(props: FigureProps<ReturnType<Run['frameAt']>>): Mark[];
  /** The layers of a still picture, and those that a widget adds unless it is told otherwise. */
  layers: { basic: string[]; more: string[] };
  /** What a meal or a round is called, and what marks the last one on the slider if not its number. */
  chapters: { name(chapter: number, count: number): Message; lastMark?: MessageKey };
  strides: Record<Stride, MessageKey>;
  /** The other ways of solving that its figure can switch to, and what they are called. */
  methods: Record<string, MessageKey>;
  editor: Editor<Input>;
  /** Whether the board at this step is still the starting position. */
  showsInput(moment: Moment): boolean;
  canZoom?(input: Input): boolean;
  /** The first is the one that the playground asks in every chapter. */
  questions: Record<string, Asker<Run>>;
  random(roll: Roll): Input;
  /** The run as plain text: a line for each chapter, and the state at one step. */
  printLog(trace: Run): string[];
  printState(trace: Run, index: number): string;
  /** Nothing, if the input is too big to count on. */
  countWork(input: Input): Work[] | undefined;
}

/** Checks a definition against its problem's types, then hides them: widgets only pass them on. */
export function defineProblem<Input, Run extends Trace>(
  definition: Definition<Input, Run>,
): Definition {
  return definition as unknown as Definition;
}
