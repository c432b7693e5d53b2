import { say, type Message } from '../../../i18n/message.ts';
import { randomBoard } from '../../../problems/baby-shark/random.ts';
import type { Rules } from '../../../problems/baby-shark/rules.ts';
import { BIGGEST_FISH, SHARK_MARK, WATER, type Board } from '../../../problems/baby-shark/sea.ts';
import { solve } from '../../../problems/baby-shark/simulate.ts';
import { narrowDown } from '../../../problems/baby-shark/ties.ts';
import { traceBoard } from '../../../problems/baby-shark/trace.ts';
import { columnOf, rowOf, type Cell } from '../../../problems/grid.ts';
import { findMoment, type Moment } from '../../../problems/trace.ts';
import { seededRoll } from '../../cases/dice.ts';
import {
  STOPPED,
  type Follower,
  type Milestone,
  type Parting,
  type Seen,
  type Sighting,
} from '../../follow/follower.ts';
import {
  namePlace,
  proposeAmong,
  proposePlaces,
  readNumber,
  readPlace,
} from '../../follow/views.ts';
import { lookIntoSearch, showSearch } from './closer.ts';
import { drawSearch, searchRightly, type SeenSearch } from './draw-search.ts';
import { cellAt } from './search-views.ts';

/** The meals in each practice run. Longer ones come first, as they show the busy sites soonest. */
const PRACTICE_MEALS = [6, 6, 5, 5, 4, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1];
/** Once the shark can eat every fish, its size no longer matters, and some programs stop counting. */
const capSize = (size: number): string => `${Math.min(size, BIGGEST_FISH + 1)}`;

const STARTING_SIZES = ['0', '1', '2', '3'];
const proposeSize = proposeAmong({ size: (value) => readNumber(value) && capSize(Number(value)) });

function listMilestones(board: Board, rules: Rules): Milestone[] {
  const { n, cells } = board;
  const milestones: Milestone[] = [];
  let chapter = 0;
  function add(role: string, kind: string, value: string): void {
    const isTelling = value !== milestones.findLast((last) => last.role === role)?.value;
    milestones.push({ role, at: { chapter, kind, depth: 0 }, value, isTelling });
  }
  const placeOf = (cell: Cell): string => `${rowOf(cell, n)},${columnOf(cell, n)}`;
  add('shark', 'start', placeOf(cells.indexOf(SHARK_MARK)));
  add('time', 'start', '0');
  add('size', 'start', '2');
  solve(board, rules, ({ target }, { shark, time }) => {
    chapter += 1;
    if (target === undefined) return add('shark', 'stop', STOPPED);
    add('shark', 'path', placeOf(target));
    add('time', 'eat', `${time}`);
    add('size', 'grow', capSize(shark.size));
  });
  return milestones;
}

/** What the right rules say of the cell that the program went to instead, and their lessons. */
function judgeTarget(
  board: Board,
  rules: Rules,
  meal: number,
  place: string,
): [Message, ...lessons: string[]] {
  const { turns } = traceBoard(board, rules).run;
  const { before, search, target } = turns[meal - 1];
  const {
    frame: { cells },
    distances,
  } = searchRightly(board, rules, meal);
  const chosen = cellAt(readPlace(place), 0, board.n);
  const cell = namePlace(place);
  if (chosen === undefined) return [say('follow.baby.off-board', { cell }), 'passing'];
  const distance = distances.get(chosen) ?? -1;
  if (cells[chosen] === WATER) return [say('follow.baby.water', { cell }), 'meal', 'eating'];
  if (!rules.canEat(cells[chosen], before.size))
    return [say('follow.baby.too-big', { cell, fish: cells[chosen], size: before.size }), 'eating'];
  if (distance < 0) return [say('follow.baby.walled-off', { cell }), 'passing'];
  const nearest = search.frontiers.length - 1;
  const [lost] = narrowDown([chosen], target ?? chosen, { ...board, cells }, rules.tieTests);
  return distance === nearest && lost
    ? [say('follow.baby.tie', { order: say(lost.test.prefers) }), 'ties']
    : [say('follow.baby.further', { cell, distance, nearest }), 'distance', 'passing'];
}

function explainShark(
  board: Board,
  rules: Rules,
  before: Sighting[],
  wrong: Sighting,
): [Message[], string[]] {
  const { at, value, seen = '', source } = wrong;
  const meal = at.chapter;
  const facts = { meal, meals: meal - 1, source, seen: namePlace(seen), right: namePlace(value) };
  if (meal === 0) return [[say('follow.start-shark', facts)], ['board']];
  if (seen === STOPPED) return [[say('follow.baby.stops', facts)], ['stopping', 'eating']];
  if (seen === before.findLast(({ role }) => role === 'shark')?.value)
    return [
      [say(value === STOPPED ? 'follow.baby.searches-on' : 'follow.baby.stays', facts)],
      [value === STOPPED ? 'stopping' : 'meal', 'board'],
    ];
  const [reason, ...lessons] = judgeTarget(board, rules, meal, seen);
  return [
    [say(value === STOPPED ? 'follow.baby.goes-on' : 'follow.baby.goes', facts), reason],
    lessons,
  ];
}

function explain(board: Board, rules: Rules, { before, wrong }: Seen): Parting | undefined {
  const wasSeen = (role: string): boolean =>
    before.findLast((one) => one.role === role)?.seen !== undefined;
  if (!wrong) {
    if (!wasSeen('shark')) return undefined;
    const { at } = before[before.length - 1];
    return wasSeen('time') || at.chapter === 1
      ? { sentences: [say('follow.baby.only-print')], lessons: ['stopping'], at, isSure: true }
      : {
          sentences: [say('follow.baby.only-time')],
          lessons: ['distance', 'meal'],
          at,
          isSure: false,
        };
  }
  const { role, at, value, seen = '', source } = wrong;
  const theirs = { role, seen };
  // The first meal can go wrong only because the start did.
  const knowsStart = at.chapter !== 1 || before[0].seen !== undefined;
  if (role === 'shark') {
    const [sentences, lessons] = explainShark(board, rules, before, wrong);
    // A size that we could not see may be what misled it, once it has had the chance to grow.
    const isSure = knowsStart && (at.chapter <= 2 || wasSeen('size') || lessons.includes('ties'));
    if (isSure) return { sentences, lessons, at, isSure, theirs };
    return {
      sentences: [...sentences, say('follow.unseen')],
      lessons: [lessons[0], 'growth'],
      at,
      isSure,
      theirs,
    };
  }
  const when = at.chapter
    ? say('follow.baby.after-meal', { meal: at.chapter })
    : say('follow.at-start');
  const facts = { when, source, seen, right: value };
  const isSize = role === 'size';
  return {
    sentences: [say(isSize ? 'follow.baby.size' : 'follow.baby.time', facts)],
    lessons: isSize ? ['growth'] : ['distance', 'meal'],
    at,
    isSure: at.chapter === 0 || (knowsStart && wasSeen('shark')),
    theirs,
  };
}

function draw(
  board: Board,
  rules: Rules,
  at: Moment,
  theirs?: Parting['theirs'],
  isTheirs = false,
): ReturnType<Follower['draw']> {
  if (theirs?.search)
    return drawSearch(board, rules, at.chapter, theirs.search as SeenSearch, isTheirs);
  const trace = traceBoard(board, rules);
  const frame = trace.frameAt(findMoment(trace, at));
  if (!isTheirs || !theirs?.seen) return frame;
  const { role, seen } = theirs;
  // We saw where its shark went, but not its search.
  const bare = {
    ...frame,
    distances: new Map(),
    path: [],
    bumped: [],
    candidates: [],
    remaining: [],
  };
  if (role !== 'shark')
    return { ...bare, shark: { ...frame.shark, [role]: Number(seen) } } as typeof frame;
  const cell = seen === STOPPED ? undefined : cellAt(readPlace(seen), 0, board.n);
  if (cell === undefined) return bare;
  const moved =
    at.chapter === 0
      ? { shark: { ...frame.shark, cell } }
      : { candidates: [cell], remaining: [cell] };
  return { ...bare, ...moved };
}

export const createFollower = (rules: Rules): Follower<Board> => ({
  roles: {
    shark: {
      propose: proposePlaces(SHARK_MARK),
      isPlace: true,
      startsSearches: true,
      usualName: /shark|baby|^s_?[rcxy]$/i,
      fewestHits: 10,
    },
    time: { propose: proposeAmong({ number: readNumber }), isAnswer: true, fewestHits: 4 },
    size: {
      // A wrong start is proposed too, in case the variable's name gives it away.
      propose: (parts, wanted, side, chapter) =>
        (chapter ? [wanted] : STARTING_SIZES).flatMap((size) =>
          proposeSize(parts, size, side, chapter),
        ),
      usualName: /(size|sz|level|lv|weight|body)$/i,
      needsStart: true,
      fewestHits: 4,
      isPlausible: (sizes) =>
        sizes.slice(1).every((size, index) => [0, 1].includes(+size - +sizes[index])),
    },
  },
  printedRoles: ['time'],
  printAdvice: 'print-line.baby-shark',
  chapterMoves: ['stepper.back.baby-shark', 'stepper.forward.baby-shark'],
  listPractice() {
    const roll = seededRoll(1);
    return PRACTICE_MEALS.map((meals) => {
      for (;;) {
        const board = randomBoard(roll, 3 + roll(2), [0, 0, 0, 0, 1, 1, 2, 2, 3]);
        if (traceBoard(board, rules).run.turns.length === meals + 1) return board;
      }
    });
  },
  sideOf: ({ n }) => n,
  // One that does not remove a fish at once eats it twice.
  mostChapters: ({ cells }) => 2 * cells.filter(Boolean).length,
  listMilestones: (board) => listMilestones(board, rules),
  explain: (board, seen) => explain(board, rules, seen),
  lookInside: (given) => lookIntoSearch(given, rules),
  showSearch: showSearch(rules),
  draw: (board, ...rest) => draw(board, rules, ...rest),
});
