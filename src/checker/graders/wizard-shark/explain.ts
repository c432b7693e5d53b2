// Puts a Wizard Shark program's first difference into words.
import { say, type Message } from '../../../i18n/message.ts';
import { columnOf, nameCell, rowOf, type Cell } from '../../../problems/grid.ts';
import { explainTie, nameRoute } from '../../../problems/wizard-shark/route-names.ts';
import type { Rules } from '../../../problems/wizard-shark/rules.ts';
import type { Round } from '../../../problems/wizard-shark/simulate.ts';
import {
  ARROWS,
  CELLS,
  emptyCells,
  SIDE,
  sum,
  type ScoredRoute,
} from '../../../problems/wizard-shark/tank.ts';
import type { Run } from '../../../problems/wizard-shark/frame.ts';
import type { Parting, Seen, Sighting } from '../../follow/follower.ts';
import { namePlace } from '../../follow/views.ts';
import { printFish, readFish } from './fish-views.ts';

export const TABLES = ['fish', 'swum', 'left'];
/** By the kind of moment: the lessons of the phase that ends there. */
const LESSONS: Record<string, string[]> = {
  start: ['board'],
  swim: ['turn', 'swim'],
  choose: ['backtracking', 'ties'],
  eat: ['catch'],
  fade: ['smell'],
  appear: ['duplicates', 'copy'],
};

export const placeOf = (cell: Cell): string => `${rowOf(cell, SIDE)},${columnOf(cell, SIDE)}`;

/** One cell in which two tables differ; if it can, one where the program has fish that should not be there. */
function contrast(right: string, seen: string): Record<string, string | Message> {
  const tables = [readFish(right), readFish(seen)];
  const hasMore = (side: number) => (cell: Cell) =>
    tables[side][cell].some((count, way) => count > tables[1 - side][cell][way]);
  const cell = CELLS.find(hasMore(1)) ?? CELLS.find(hasMore(0)) ?? 0;
  const [should, has] = tables.map((fish) => {
    const groups = fish[cell].flatMap((count, way) => (count ? [`${ARROWS[way]}×${count}`] : []));
    return groups.join(' ') || say('follow.wizard.no-fish');
  });
  return { cell: nameCell(cell, SIDE), right: should, seen: has };
}

/** Says so if the fish swam as they would have with other smell on cells that the shark has crossed. */
function blameSmell({ rounds, rules }: Run, chapter: number, seen: string): Message | undefined {
  const { start } = rounds[chapter - 1];
  const crossed = new Set(rounds.slice(0, chapter - 1).flatMap(({ route }) => route.cells));
  for (const cell of crossed) {
    const smell = start.smell.with(cell, start.smell[cell] ? 0 : 1);
    if (printFish(rules.moveAllFish({ ...start, smell }, rules)) === seen)
      return say(smell[cell] ? 'follow.wizard.extra-smell' : 'follow.wizard.lost-smell', {
        cell: nameCell(cell, SIDE),
      });
  }
  return undefined;
}

type Told = Pick<Parting, 'sentences' | 'lessons'> & { route?: number };

/** The route that the program took, if what it keeps as its route agrees with what it did. */
function findOwnRoute(
  { routes, moved }: Round,
  { role, seen }: Sighting,
  asides: Sighting[],
): ScoredRoute | undefined {
  const fitting = routes.filter(({ cells }) =>
    role === 'shark'
      ? placeOf(cells[cells.length - 1]) === seen
      : printFish(emptyCells(moved, cells)) === seen,
  );
  return fitting.find(({ code, cells }) =>
    asides.some(
      (one) => one.role !== 'caught' && [`${code}`, cells.join()].includes(one.seen ?? ''),
    ),
  );
}

/** Why a route of the program's own was not the one to take. */
function explainRoute(
  rules: Rules,
  { route, routes, moved }: Round,
  wrong: Sighting,
  asides: Sighting[],
  own?: ScoredRoute,
): Told {
  const best = { route: nameRoute(route.code), caught: `${route.caught}` };
  const score = asides.find(({ role }) => role === 'caught')?.seen;
  const rivals = own
    ? [own]
    : routes.filter(({ cells }) => placeOf(cells[cells.length - 1]) === wrong.seen);
  const mine = own
    ? [say('follow.wizard.own-route', { route: nameRoute(own.code), caught: `${own.caught}` })]
    : [];
  const tell = (sentence: Message, ...lessons: string[]): Told => ({
    sentences: [...mine, sentence],
    lessons,
    route: own?.code,
  });
  if (rivals.length === 0) return tell(say('follow.wizard.no-route'), 'routes');
  const countTwice = ({ cells }: ScoredRoute): string =>
    `${sum(cells.map((cell) => sum(moved[cell])))}`;
  if (score && rivals.every(({ caught }) => `${caught}` !== score)) {
    const isTwice = rivals.some((rival) => countTwice(rival) === score);
    return tell(
      say(isTwice ? 'follow.wizard.twice' : 'follow.wizard.miscounts', { ...best, score }),
      'catch',
      'backtracking',
    );
  }
  const tied = rivals.find(({ code, caught }) => caught === route.caught && code !== route.code);
  if (!tied) return tell(say('follow.wizard.fewer', best), 'catch', 'backtracking');
  // Without its score, we cannot tell a tie from a miscount.
  return tell(
    say('follow.wizard.tie', {
      ...best,
      rival: nameRoute(tied.code),
      order: explainTie(rules, route, tied),
    }),
    'ties',
    ...(score ? [] : ['backtracking']),
  );
}

function explainPhase(run: Run, wrong: Sighting, asides: Sighting[], isExact: boolean): Told {
  const { role, at, value, seen = '', source } = wrong;
  const isTable = TABLES.includes(role);
  const values = isTable
    ? contrast(value, seen)
    : { right: namePlace(value), seen: namePlace(seen) };
  const facts = { round: at.chapter, source, ...values };
  const tell = (sentence: Message, more?: Told | false): Told => ({
    ...more,
    sentences: [sentence, ...(more ? more.sentences : [])],
    lessons: more ? more.lessons : LESSONS[at.kind],
  });
  if (at.chapter === 0)
    return tell(say(isTable ? 'follow.wizard.start' : 'follow.start-shark', facts));
  if (role === 'total') return tell(say('follow.wizard.total', { ...facts, right: value, seen }));
  if (role === 'fish') return tell(say('follow.wizard.appear', facts));
  if (role === 'smell') {
    const cell = CELLS.find((one) => value[one] !== seen[one]) ?? 0;
    const key = seen[cell] === '1' ? 'follow.wizard.smells' : 'follow.wizard.smells-not';
    return tell(say(key, { ...facts, cell: nameCell(cell, SIDE) }));
  }
  if (role === 'swum') {
    const smell = isExact && blameSmell(run, at.chapter, seen);
    return tell(
      say('follow.wizard.swim', facts),
      smell && { sentences: [smell], lessons: ['smell', 'swim'] },
    );
  }
  const round = run.rounds[at.chapter - 1];
  const own = findOwnRoute(round, wrong, asides);
  if (role === 'shark')
    return tell(
      say(isExact ? 'follow.wizard.then-shark' : 'follow.wizard.shark', facts),
      isExact && explainRoute(run.rules, round, wrong, asides, own),
    );
  // The right cell may have been reached by a wrong route.
  const rival =
    own ??
    round.routes.find(
      ({ cells }) =>
        cells.at(-1) === round.end.shark && printFish(emptyCells(round.moved, cells)) === seen,
    );
  const isKnown = asides.some((one) => one.role !== 'caught' && one.seen === one.value);
  return tell(
    say('follow.wizard.eat', facts),
    isExact && !isKnown && rival && explainRoute(run.rules, round, wrong, asides, rival),
  );
}

export function explain(run: Run, { before: all, wrong, asides }: Seen): Parting | undefined {
  // Smell that we cannot see shows when the fish next swim.
  const before = all.filter(({ role }) => role !== 'total' && role !== 'smell');
  // Everything since the fish were last seen to be right, and the shark that they swam round.
  const since = before.findLastIndex(
    ({ role, seen }) => TABLES.includes(role) && seen !== undefined,
  );
  const shark = before.filter(({ role }) => role === 'shark').slice(-1);
  const unseen = [...shark, ...before.slice(since + 1)].filter(({ seen }) => seen === undefined);
  if (!wrong) {
    const { at, seen } = before[before.length - 1];
    // All was right into the last round, so the fault is in that one.
    if (!shark[0].seen || unseen.some((one) => one.at.chapter < at.chapter)) return undefined;
    const [key, ...lessons] =
      seen === undefined
        ? (['follow.wizard.only-last', 'duplicates', 'counting'] as const)
        : (['follow.wizard.only-count', 'counting'] as const);
    return { sentences: [say(key)], lessons, at, isSure: true };
  }
  const { at, role, seen } = wrong;
  const isExact = at.chapter === 0 || unseen.length === 0;
  const { sentences, lessons, route } = explainPhase(run, wrong, asides, isExact);
  const lastShark = before.findLast((one) => one.role === 'shark' && one.at.chapter < at.chapter);
  const isSure =
    isExact || (!!lastShark?.seen && unseen.every((one) => one.at.chapter === at.chapter));
  const theirs = { role, seen, route };
  if (isExact) return { sentences, lessons, at, isSure, theirs };
  const earlier = LESSONS[unseen[unseen.length - 1].at.kind][0];
  return {
    sentences: [...sentences, say('follow.unseen')],
    lessons: [lessons[0], earlier],
    at,
    isSure,
    theirs,
  };
}
