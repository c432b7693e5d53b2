import { say, type Message } from '../../i18n/message.ts';
import type { Cell } from '../grid.ts';
import type { Solution } from '../problem.ts';
import { RULES, type Rules } from './rules.ts';
import { CELLS, CONTEST, emptyCells, sum } from './tank.ts';
import type { Counts, Game, ScoredRoute, Tank } from './tank.ts';

/** What each phase of one round produced. */
export interface Round {
  start: Tank;
  copies: Counts;
  moved: Counts;
  routes: ScoredRoute[];
  route: ScoredRoute;
  prey: Cell[];
  freshSmell: number[];
  end: Tank;
}

function scoreRoutes(
  fishIn: bigint[],
  start: Cell,
  rules: Rules,
): ScoredRoute[] {
  return rules.validRoutes(start).map((route) => ({
    code: route.code,
    cells: route.cells,
    caught: rules.countCatch(route, fishIn, start),
  }));
}

// #region round
function playRound(start: Tank, rules: Rules): Round {
  // 1. Copy.
  const copies = rules.copyFish(start, rules);
  // 2. The fish move.
  const moved = rules.moveAllFish(start, rules);
  // 3. The shark moves.
  const fishIn = moved.map(sum);
  const routes = scoreRoutes(fishIn, start.shark, rules);
  const route = rules.pickRoute(routes);
  const prey = rules.findPrey(route, fishIn, start.shark);
  const shark = route.cells.at(-1) ?? start.shark;
  const freshSmell = rules.leaveSmell(start.smell, prey, route);
  // 4. Smell fades.
  const smell = rules.fadeSmell(freshSmell);
  // 5. The copies appear.
  const left = emptyCells(moved, prey);
  const fish = rules.addCopies(left, copies, { shark, smell });

  const end = { fish, smell, shark };
  return { start, copies, moved, routes, route, prey, freshSmell, end };
}
// #endregion

export function setUpTank(game: Game, rules: Rules): Tank {
  const smell = CELLS.map(() => 0);
  return { fish: rules.placeFish(game.fish), smell, shark: game.shark };
}

export function countFish(fish: Counts): bigint {
  return sum(fish.map(sum));
}

function noticeLimits({ fish, rounds }: Game, most: bigint): Message[] {
  const notices: Message[] = [];
  if (fish.length < 1 || fish.length > CONTEST.fish) {
    notices.push(say('wizard.notice.m', { m: fish.length }));
  }
  if (rounds < 1 || rounds > CONTEST.rounds) {
    notices.push(say('wizard.notice.s', { s: rounds }));
  }
  if (most > CONTEST.population) notices.push(say('wizard.notice.million'));
  return notices;
}

/** Plays every round, reporting each one. */
export function solve(
  game: Game,
  replaced?: Partial<Rules>,
  report?: (round: Round) => void,
): Solution {
  const rules = { ...RULES, ...replaced };
  let tank = setUpTank(game, rules);
  let total = countFish(tank.fish);
  let most = total;
  for (let played = 0; played < game.rounds; played++) {
    const round = playRound(tank, rules);
    report?.(round);
    tank = round.end;
    total = countFish(tank.fish);
    if (total > most) most = total;
  }
  return { answer: `${total}`, notices: noticeLimits(game, most) };
}
