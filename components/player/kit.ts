import type { ComponentChildren, ComponentType } from 'preact';
import type { MessageKey } from '../../src/i18n/catalog.ts';
import type { Problem } from '../../src/problems/problem.ts';
import type { Captioned, Trace } from '../../src/problems/trace.ts';

export interface FigureProps<Frame> {
  frame: Frame;
  /** Whether the lesson asked for this layer. */
  shows: (layer: string) => boolean;
  /** The controls and caption, which go between the board and its panel. */
  children?: ComponentChildren;
}

/** Everything the player needs to know about one problem. */
export interface Kit<Input, Rules, Frame extends Captioned> {
  problem: Problem<Input, Rules>;
  /** Nothing, if the input is too big to draw. */
  trace(input: Input, replaced?: Partial<Rules>): Trace<Frame> | undefined;
  Figure: ComponentType<FigureProps<Frame>>;
  /** What one step and one chapter are called. */
  strides: [MessageKey, MessageKey];
}
