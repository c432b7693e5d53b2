import { say } from '../../../src/i18n/message.ts';
import { compareRuns } from '../../../src/problems/comparison.ts';
import type { Problem } from '../../../src/problems/problem.ts';
import { MAIN_METHOD } from '../../../src/problems/trace.ts';
import { COMPARER } from '../../../src/problems/wizard-shark/comparer.ts';
import { addFish, move, removeFish, turnFish } from '../../../src/problems/wizard-shark/edits.ts';
import { wizardShark } from '../../../src/problems/wizard-shark/index.ts';
import { printLog, printState } from '../../../src/problems/wizard-shark/print-state.ts';
import { randomGame } from '../../../src/problems/wizard-shark/random.ts';
import { countWork } from '../../../src/problems/wizard-shark/work.ts';
import { QUESTIONS } from '../../../src/problems/wizard-shark/questions.ts';
import type { Rules } from '../../../src/problems/wizard-shark/rules.ts';
import { ARROWS, CONTEST, DIRECTIONS, type Game } from '../../../src/problems/wizard-shark/tank.ts';
import { traceGame, type WizardTrace } from '../../../src/problems/wizard-shark/trace.ts';
import type { Tool } from '../../board/use-editing.ts';
import { defineProblem, type Definition } from '../../player/definition.ts';
import { listMarks } from './marks.tsx';
import { TankFigure } from './TankFigure.tsx';

const forEachDirection = (key: 'add' | 'turn', apply: typeof addFish): Tool<Game>[] =>
  DIRECTIONS.map((direction) => ({
    key: `${direction + 1}`,
    label: say(`wizard.tool.${key}`, { direction: say(`wizard.direction.${direction}`) }),
    icon: key === 'add' ? 'fish' : 'turn',
    text: ARROWS[direction],
    apply: (game, cell) => apply(game, cell, direction),
  }));

const define = (problem: Problem<Game, Rules>): Definition =>
  defineProblem<Game, WizardTrace>({
    problem,
    twistTo: define,
    // The other methods have the original rules built in.
    trace: (game, method) =>
      traceGame(game, problem.twist?.replaces, problem.twist ? 'loops' : method),
    // Unless a switch has broken the depth-first search, routes are tried as the solver tries them.
    compare: (game, replaced, method) =>
      compareRuns(
        traceGame(game, problem.rules, method ? MAIN_METHOD : 'loops'),
        traceGame(game, { ...problem.rules, ...replaced }, method ?? 'loops'),
        COMPARER,
      ),
    chapters: { name: (round, rounds) => say('wizard.round-of', { round, rounds }) },
    Figure: TankFigure,
    listMarks,
    layers: {
      basic: ['aim', 'turns', 'path', 'smell', 'timers', 'phases', 'total'],
      more: ['copies', 'routes', 'best', 'duel', 'chart'],
    },
    strides: { chapter: 'wizard.by-round', step: 'wizard.by-phase', fine: 'wizard.by-try' },
    methods: {
      'no-restore': 'wizard.method.no-restore',
      'or-equal': 'wizard.method.or-equal',
      loops: 'wizard.method.loops',
      heap: 'wizard.method.heap',
    },
    questions: QUESTIONS,
    editor: {
      tools: [
        ...forEachDirection('add', addFish),
        { key: '0', label: say('wizard.tool.remove'), icon: 'erase', apply: removeFish },
      ],
      otherUse: {
        label: 'wizard.tool.turn-instead',
        icon: 'turn',
        tools: forEachDirection('turn', turnFish),
      },
      clear: (game) => ({ ...game, fish: [] }),
      moveShark: (game, shark) => ({ ...game, shark }),
      move,
      dial: {
        label: 'wizard.dial',
        min: 1,
        max: CONTEST.rounds,
        get: ({ rounds }) => rounds,
        set: (game, rounds) => ({ ...game, rounds }),
      },
    },
    showsInput: ({ chapter, kind }) => chapter <= 1 && ['start', 'copy'].includes(kind),
    random: randomGame,
    printLog,
    printState,
    countWork,
  });

export default define(wizardShark);
