import { findMoment, type Moment } from '../../../problems/trace.ts';
import { randomGame } from '../../../problems/wizard-shark/random.ts';
import type { Rules } from '../../../problems/wizard-shark/rules.ts';
import { countFish } from '../../../problems/wizard-shark/simulate.ts';
import { CELLS, emptyCells, SIDE, type Game } from '../../../problems/wizard-shark/tank.ts';
import { traceGame, type WizardTrace } from '../../../problems/wizard-shark/trace.ts';
import { seededRoll } from '../../cases/dice.ts';
import type { Follower, Milestone, Parting, Role } from '../../follow/follower.ts';
import { proposeAmong, proposePlaces, readNumber } from '../../follow/views.ts';
import { lookInside } from './closer.ts';
import { explain, placeOf, TABLES } from './explain.ts';
import { findWrongGroup, FISH_READINGS, printFish, readFish } from './fish-views.ts';
import { CELL_READINGS, printSmell, SMELL_READINGS, STEP_READINGS } from './route-views.ts';

/** The fish in each practice game. With few, even a program that mostly swims wrongly has good rounds. */
const PRACTICE_FISH = [6, 5, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2];

const UNKNOWN_TIMER = -1;

function listMilestones(game: Game, rules: Rules): Milestone[] {
  const milestones: Milestone[] = [];
  let chapter = 0;
  const add = (role: string, kind: string, value: string, isTelling = true): void =>
    void milestones.push({ role, at: { chapter, kind, depth: 0 }, value, isTelling });
  const { first, rounds } = traceGame(game, rules).run;
  add('fish', 'start', printFish(first.fish));
  add('shark', 'start', placeOf(game.shark));
  for (const { start, moved, route, prey, end } of rounds) {
    chapter += 1;
    const [before, swum, left] = [start.fish, moved, emptyCells(moved, prey)].map(printFish);
    add('swum', 'swim', swum, swum !== before && swum !== left);
    add('steps', 'choose', `${route.code}`);
    add('cells', 'choose', route.cells.join());
    add('caught', 'choose', `${route.caught}`, route.caught > 1);
    add('shark', 'choose', placeOf(end.shark));
    add('left', 'eat', left, left !== swum && left !== '');
    add('smell', 'fade', printSmell(end.smell.map(Boolean)), end.smell.some(Boolean));
    add('fish', 'appear', printFish(end.fish), left !== '');
    add('total', 'appear', `${countFish(end.fish)}`);
  }
  return milestones;
}

function draw(
  trace: WizardTrace,
  at: Moment,
  theirs?: Parting['theirs'],
  isTheirs = false,
): ReturnType<Follower['draw']> {
  const { role = '', seen, route } = theirs ?? {};
  // A route is drawn over the fish that it is about to catch.
  const frame = trace.frameAt(findMoment(trace, route ? { ...at, kind: 'choose' } : at));
  const still = { ...frame, moves: [], copies: undefined };
  const round = trace.run.rounds[at.chapter - 1];
  if (route) {
    const winner = isTheirs ? round.routes.find(({ code }) => code === route) : frame.winner;
    return { ...still, winner } as typeof frame;
  }
  // At this moment the shark has chosen, but not yet moved.
  const shark = at.kind === 'choose' ? round.end.shark : frame.shark;
  if (!isTheirs || seen === undefined) return { ...still, shark } as typeof frame;
  // We saw its shark, its fish or its smell, and draw no more than that.
  const smell = CELLS.map((cell) => (role === 'smell' && seen[cell] === '1' ? UNKNOWN_TIMER : 0));
  const place = CELLS.find((cell) => placeOf(cell) === seen) ?? shark;
  const fish = TABLES.includes(role) ? readFish(seen) : frame.fish;
  return { ...still, winner: undefined, shark: place, smell, fish } as typeof frame;
}

const table: Role = {
  propose: proposeAmong(FISH_READINGS),
  findWrongPart: findWrongGroup,
  fewestHits: 2,
};
const number = proposeAmong({ number: readNumber });

export const createFollower = (rules: Rules): Follower<Game> => ({
  roles: {
    shark: { propose: proposePlaces(), isPlace: true, needsStart: true, fewestHits: 4 },
    fish: table,
    swum: table,
    left: table,
    smell: {
      propose: proposeAmong(SMELL_READINGS),
      findWrongPart: (right, seen) => (value) =>
        value?.[CELLS.findIndex((cell) => right[cell] !== seen[cell])],
      needsFirstMove: true,
      fewestHits: 12,
    },
    steps: { propose: proposeAmong(STEP_READINGS), isAside: true, fewestHits: 8 },
    cells: { propose: proposeAmong(CELL_READINGS), isAside: true, fewestHits: 8 },
    caught: { propose: number, isAside: true, fewestHits: 8 },
    total: { propose: number, isAnswer: true, isPrintedOnly: true, fewestHits: 2 },
  },
  printedRoles: ['fish', 'total'],
  printAdvice: 'print-line.wizard-shark',
  chapterMoves: ['stepper.back.wizard-shark', 'stepper.forward.wizard-shark'],
  listPractice() {
    const roll = seededRoll(1);
    return PRACTICE_FISH.map((count) => {
      for (;;) {
        const game = randomGame(roll, count, 3);
        const first = listMilestones(game, rules).filter(
          ({ role, at }) => at.chapter === 1 && TABLES.includes(role),
        );
        if (first.every(({ isTelling }) => isTelling)) return game;
      }
    });
  },
  sideOf: () => SIDE,
  mostChapters: ({ rounds }) => rounds,
  listMilestones: (game) => listMilestones(game, rules),
  explain: (game, seen) => explain(traceGame(game, rules).run, seen),
  lookInside,
  draw: (game, ...rest) => draw(traceGame(game, rules), ...rest),
});
