import type { Problem } from '../problem.ts';
import { printBoard, readBoard } from './input.ts';
import type { Rules } from './rules.ts';
import type { Board } from './sea.ts';
import { solve } from './simulate.ts';

export const babyShark: Problem<Board, Rules> = {
  slug: 'baby-shark',
  number: 16236,
  ruleIds: ['board', 'passing', 'eating', 'distance', 'ties', 'meal', 'growth', 'stopping'],
  read: readBoard,
  print: printBoard,
  solve,
};
