import { say } from '../../i18n/message.ts';
import type { Problem } from '../problem.ts';
import { readText } from '../reading/rows.ts';
import { printBoard, readBoard } from './input.ts';
import { MISTAKES } from './mistakes/index.ts';
import { RULES, type Rules } from './rules.ts';
import type { Board } from './sea.ts';
import { solve } from './simulate.ts';

const RULE_IDS = ['board', 'passing', 'eating', 'distance', 'ties', 'meal', 'growth', 'stopping'];

export const babyShark: Problem<Board, Rules> = {
  slug: 'baby-shark',
  number: 16236,
  ruleIds: RULE_IDS,
  lessonIds: [...RULE_IDS.toSpliced(RULE_IDS.indexOf('distance'), 0, 'queue'), 'cases'],
  rules: RULES,
  mistakes: MISTAKES,
  measure: ({ n, cells }) => [n, cells.filter(Boolean).length - 1],
  describeSize: ([n, fish]) => say('baby.measure', { n, fish }),
  read: (text) => readText(text, readBoard),
  readRows: readBoard,
  countNumbers: (n) => 1 + n * n,
  print: printBoard,
  solve,
};
