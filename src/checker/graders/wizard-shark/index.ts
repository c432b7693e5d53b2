import { say } from '../../../i18n/message.ts';
import { withReason } from '../../../problems/reason.ts';
import { eatsAtStart } from '../../../problems/wizard-shark/mistakes/eats-at-start.ts';
import { lastTie } from '../../../problems/wizard-shark/mistakes/last-tie.ts';
import { scoresOffGrid } from '../../../problems/wizard-shark/mistakes/scores-off-grid.ts';
import {
  tryInOrder,
  wrongDigitOrder,
} from '../../../problems/wizard-shark/mistakes/wrong-digit-order.ts';
import { listMoves } from '../../../problems/wizard-shark/moves.ts';
import { directionsOf, nameDirection } from '../../../problems/wizard-shark/route-names.ts';
import { listRoutes, RULES, type Rules } from '../../../problems/wizard-shark/rules.ts';
import { countFish, solve } from '../../../problems/wizard-shark/simulate.ts';
import {
  ahead,
  CELLS,
  OFF_GRID,
  type Game,
  type Route,
} from '../../../problems/wizard-shark/tank.ts';
import { listOrders, type Grader, type Suspect, type Trait } from '../grader.ts';
import { createFollower } from './follower.ts';
import { shrinkGame } from './shrink.ts';
import { gameSuite } from './suite.ts';

function tryingIn(digits: number[]): Suspect<Rules> {
  const code = digits.join('');
  const order = directionsOf(Number(code)).map(nameDirection);
  const id = digits.map((digit) => 'ULDR'[digit - 1]).join('');
  // Trying the directions backwards cannot be told from keeping the last of a tie.
  return code === '4321'
    ? { ...lastTie, variant: { id, description: say('variant.same-order', { order }) } }
    : {
        ...wrongDigitOrder,
        ...tryInOrder(code),
        variant: { id, description: say('variant.order', { order }) },
      };
}

const scoresTheStart: Suspect<Rules> = {
  ...eatsAtStart,
  replaces: {
    ...eatsAtStart.replaces,
    countCatch: withReason(
      (route, fishIn, start) =>
        RULES.countCatch(route, fishIn, start) + (route.cells.includes(start) ? 0n : fishIn[start]),
      () => 'wizard.score.with-start',
    ),
  },
  variant: { id: 'scores-start', description: say('variant.scores-start') },
};

/** Each route without the steps that would leave the grid. */
const SKIPPING = CELLS.map((start) =>
  listRoutes(start).map(({ code }) =>
    directionsOf(code).reduce<Route>(
      (route, direction, step) => {
        const cell = ahead(route.cells.at(-1) ?? start, direction);
        if (cell === OFF_GRID) return route;
        return { code: route.code * 10 + Number(`${code}`[step]), cells: [...route.cells, cell] };
      },
      { code: 0, cells: [] },
    ),
  ),
);

const skipsTheStep: Suspect<Rules> = {
  ...scoresOffGrid,
  replaces: { ...scoresOffGrid.replaces, validRoutes: (start) => SKIPPING[start] },
  variant: { id: 'skips-step', description: say('variant.skips-step') },
};

function findTraits(game: Game, rules: Rules): Set<Trait> {
  const traits = new Set<Trait>();
  const note = (trait: Trait, holds: unknown): unknown => holds && traits.add(trait);
  note('shared-cell', new Set(game.fish.map(({ cell }) => cell)).size < game.fish.length);
  note('second-round', game.rounds > 1);
  solve(game, rules, ({ start, route, prey, end }) => {
    for (const { blocked } of listMoves(start, rules)) {
      note('turn', blocked.length > 0);
      note('long-turn', blocked.length >= 7);
      note('trapped', blocked.length === 8);
      note(
        'smell',
        blocked.some(({ obstacle }) => obstacle === 'smell'),
      );
      note(
        'shark-blocks',
        blocked.some(({ obstacle }) => obstacle === 'shark'),
      );
    }
    note('no-catch', prey.length === 0);
    note('doubles-back', route.cells[0] === route.cells[2]);
    note(
      'catch-on-smell',
      prey.some((cell) => start.smell[cell] > 0),
    );
    note('many', countFish(end.fish) > 2n ** 15n);
  });
  return traits;
}

export const gradeWizardShark = (rules: Rules): Grader<Game> => ({
  suite: gameSuite,
  shrink: shrinkGame,
  // The first order is the right one.
  variants: [...listOrders([1, 2, 3, 4]).slice(1).map(tryingIn), scoresTheStart, skipsTheStep],
  weigh(game) {
    let fish = 0n;
    solve(game, rules, ({ start }) => (fish += countFish(start.fish)));
    return Number(fish);
  },
  whySlow: { message: say('slow.wizard-shark'), lessons: ['counting'] },
  traits: {
    'shared-cell': 'board',
    'second-round': 'duplicates',
    turn: 'turn',
    'long-turn': 'turn',
    trapped: 'turn',
    smell: 'smell',
    'shark-blocks': 'swim',
    'no-catch': 'routes',
    'doubles-back': 'catch',
    'catch-on-smell': 'smell',
    many: 'counting',
  },
  findTraits: (game) => findTraits(game, rules),
  follower: createFollower(rules),
});
