import { say } from '../../../src/i18n/message.ts';
import { COMPARER } from '../../../src/problems/baby-shark/comparer.ts';
import { clear, move, moveShark, paint, resize } from '../../../src/problems/baby-shark/edits.ts';
import { babyShark } from '../../../src/problems/baby-shark/index.ts';
import { printLog, printState } from '../../../src/problems/baby-shark/print-state.ts';
import { randomBoard } from '../../../src/problems/baby-shark/random.ts';
import { countWork } from '../../../src/problems/baby-shark/work.ts';
import { QUESTIONS } from '../../../src/problems/baby-shark/questions.ts';
import type { Rules } from '../../../src/problems/baby-shark/rules.ts';
import { CONTEST_MAX_N, type Board } from '../../../src/problems/baby-shark/sea.ts';
import { traceBoard, type BabyTrace } from '../../../src/problems/baby-shark/trace.ts';
import { compareRuns } from '../../../src/problems/comparison.ts';
import type { Problem } from '../../../src/problems/problem.ts';
import { defineProblem, type Definition } from '../../player/definition.ts';
import { listMarks } from './marks.tsx';
import { ROOMY_COLUMNS } from './Sea.tsx';
import { SeaFigure } from './SeaFigure.tsx';

const MAX_DRAWN_N = 50;
/** Some mistakes search the whole board for every meal. */
const MAX_COMPARED_N = 30;

const define = (problem: Problem<Board, Rules>): Definition =>
  defineProblem<Board, BabyTrace>({
    problem,
    twistTo: define,
    trace: (board, method) =>
      board.n > MAX_DRAWN_N ? undefined : traceBoard(board, problem.rules, method),
    compare: (board, replaced) =>
      board.n > MAX_COMPARED_N
        ? undefined
        : compareRuns(
            traceBoard(board, problem.rules),
            traceBoard(board, { ...problem.rules, ...replaced }),
            COMPARER,
          ),
    chapters: {
      // The last search finds no meal.
      name: (meal, count) =>
        say(meal < count ? 'baby.meal-of' : 'baby.last-search', { meal, meals: count - 1 }),
      lastMark: 'baby.last-mark',
    },
    Figure: SeaFigure,
    listMarks,
    layers: {
      basic: ['sizes', 'kinds', 'rings', 'numbers', 'choice', 'path', 'stats'],
      more: ['walls', 'queue', 'growth'],
    },
    strides: { chapter: 'baby.by-meal', step: 'baby.by-frontier', fine: 'baby.by-cell' },
    methods: { textbook: 'baby.method.textbook', 'mark-late': 'baby.method.mark-late' },
    questions: QUESTIONS,
    editor: {
      tools: [1, 2, 3, 4, 5, 6, 0].map((fish) => ({
        key: `${fish}`,
        label: fish ? say('baby.tool.fish', { fish }) : say('baby.tool.erase'),
        icon: fish ? 'fish' : 'erase',
        text: fish ? `${fish}` : '',
        paints: true,
        apply: (board, cell) => paint(board, cell, fish),
      })),
      moveShark,
      move,
      clear,
      dial: { label: 'baby.dial', min: 2, max: CONTEST_MAX_N, get: ({ n }) => n, set: resize },
    },
    canZoom: ({ n }) => n > ROOMY_COLUMNS,
    showsInput: ({ chapter, kind }) => chapter <= 1 && kind !== 'eat' && kind !== 'grow',
    random: randomBoard,
    printLog,
    printState,
    countWork,
  });

export default define(babyShark);
