import type { Frame } from '../../src/problems/baby-shark/frame.ts';
import { babyShark } from '../../src/problems/baby-shark/index.ts';
import type { Rules } from '../../src/problems/baby-shark/rules.ts';
import type { Board } from '../../src/problems/baby-shark/sea.ts';
import { traceBoard } from '../../src/problems/baby-shark/trace.ts';
import type { Kit } from '../player/kit.ts';
import { Figure } from './Figure.tsx';

const MAX_DRAWN_N = 50;

export const kit: Kit<Board, Rules, Frame> = {
  problem: babyShark,
  trace: (board, replaced) => (board.n > MAX_DRAWN_N ? undefined : traceBoard(board, replaced)),
  Figure,
  strides: ['baby.fine', 'baby.chapter'],
};
