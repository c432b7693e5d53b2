import type { MessageKey } from '../../i18n/keys.ts';
import type { Cell } from '../grid.ts';
import { withReason, type Reasoned } from '../reason.ts';
import { ahead, CELLS, noFish, OFF_GRID } from './tank.ts';
import type {
  Counts,
  Direction,
  Fish,
  Obstacle,
  Route,
  ScoredRoute,
  Tank,
} from './tank.ts';

export interface Rules {
  placeFish(fish: readonly Fish[]): Counts;
  copyFish(tank: Tank, rules: Rules): Counts;
  findObstacle(tank: Tank, fish: Fish): Obstacle | undefined;
  moveFish(tank: Tank, fish: Fish, rules: Rules): Fish;
  moveAllFish(tank: Tank, rules: Rules): Counts;
  /** Every route, each as far as it may go. Its reason tells of those that are cut short. */
  listRoutes: Reasoned<(start: Cell) => Route[], [about: 'step' | 'key']>;
  validRoutes(start: Cell): readonly Route[];
  countCatch: Reasoned<
    (route: Route, fishIn: bigint[], start: Cell) => bigint,
    [route: ScoredRoute, fishIn: bigint[], start: Cell]
  >;
  /** Its reason is for one route, against the best of those before it. */
  pickRoute: Reasoned<
    (routes: ScoredRoute[]) => ScoredRoute,
    [route: ScoredRoute, best?: ScoredRoute]
  >;
  /** Why `pickRoute` takes one of two routes that catch as many. */
  explainTie(winner: Route, loser: Route): MessageKey;
  findPrey(route: Route, fishIn: bigint[], start: Cell): Cell[];
  leaveSmell(smell: number[], prey: Cell[], route: Route): number[];
  fadeSmell(smell: number[]): number[];
  addCopies(fish: Counts, copies: Counts, tank: Omit<Tank, 'fish'>): Counts;
}

// #region board
function placeFish(fish: readonly Fish[]): Counts {
  const counts = noFish(); // 16 cells × 8 directions, all 0
  for (const { cell, direction } of fish) {
    // Add: cells can be shared.
    // @place
    counts[cell][direction] += 1n;
  }
  return counts;
}
// #endregion

// #region copy
function copyFish(tank: Tank): Counts {
  // Copy each cell's counters too, not just the outer array.
  // @copy
  return tank.fish.map((counts) => [...counts]);
}
// #endregion

// #region swim
function findObstacle(tank: Tank, fish: Fish): Obstacle | undefined {
  const to = ahead(fish.cell, fish.direction);
  if (to === OFF_GRID) return 'edge';
  if (to === tank.shark) return 'shark';
  if (tank.smell[to] > 0) return 'smell';
  return undefined; // Other fish are never in the way.
}
// #endregion

// #region turn
function moveFish(tank: Tank, fish: Fish, rules: Rules): Fish {
  for (let turns = 0; turns < 8; turns++) {
    // Directions run clockwise, so counter-clockwise is minus.
    // @turn
    const direction = (fish.direction - turns + 8) % 8;
    // @free
    if (!rules.findObstacle(tank, { cell: fish.cell, direction })) {
      return { cell: ahead(fish.cell, direction), direction };
    }
  }
  // Blocked all round: same cell, same direction.
  // @stay
  return fish;
}
// #endregion

// #region counting
function moveAllFish(tank: Tank, rules: Rules): Counts {
  const moved = noFish(); // A second table: nobody moves twice.
  for (let cell = 0; cell < 16; cell++) {
    for (let direction = 0; direction < 8; direction++) {
      const count = tank.fish[cell][direction];
      if (!count) continue;
      const to = rules.moveFish(tank, { cell, direction }, rules);
      // @move
      moved[to.cell][to.direction] += count;
    }
  }
  return moved;
}
// #endregion

// #region DIGIT_DIRECTIONS
// Digit 1 is up, 2 left, 3 down and 4 right.
export const DIGIT_DIRECTIONS: Direction[] = [2, 0, 6, 4];
// #endregion

// #region routes
/** All 64 routes, from 111 to 444. */
export function listRoutes(start: Cell): Route[] {
  const routes: Route[] = [];
  // @routes
  for (let a = 1; a <= 4; a++) {
    // @routes
    for (let b = 1; b <= 4; b++) {
      // @routes
      for (let c = 1; c <= 4; c++) {
        const code = 100 * a + 10 * b + c;
        routes.push({ code, cells: walk(start, [a, b, c]) });
      }
    }
  }
  return routes;
}

/** The cells entered. Only the edge stops the shark. */
export function walk(start: Cell, digits: number[]): Cell[] {
  const cells: Cell[] = [];
  let cell = start;
  for (const digit of digits) {
    cell = ahead(cell, DIGIT_DIRECTIONS[digit - 1]);
    if (cell === OFF_GRID) break;
    cells.push(cell);
  }
  return cells;
}

// Routes depend on the start alone, so list them once.
const VALID_ROUTES = CELLS.map((start) =>
  listRoutes(start).filter((route) => route.cells.length === 3),
);
// #endregion

// #region catch
function countCatch(route: Route, fishIn: bigint[]): bigint {
  const [first, second, third] = route.cells;
  // @score
  const caught = fishIn[first] + fishIn[second];
  // In three steps, only the third cell can repeat the first.
  // @score
  return third === first ? caught : caught + fishIn[third];
}

/** The cells where this route removes fish. */
function findPrey(route: Route, fishIn: bigint[]): Cell[] {
  // @prey @remove
  return route.cells.filter((cell) => fishIn[cell] > 0n);
}
// #endregion

// #region ties
function pickRoute(routes: ScoredRoute[]): ScoredRoute {
  let best = routes[0]; // Even a catch of 0 can win.
  for (const route of routes) {
    // Routes come in order, so ">" keeps the smallest of a tie.
    // @best @better
    if (route.caught > best.caught) {
      // @keep
      best = route;
    }
  }
  return best;
}
// #endregion

// #region smell
function leaveSmell(smell: number[], prey: Cell[]): number[] {
  // 3, not 2: this round's own fade is still to come.
  return smell.map((timer, cell) => (prey.includes(cell) ? 3 : timer));
}

function fadeSmell(smell: number[]): number[] {
  // @smelly @fade
  return smell.map((timer) => Math.max(timer - 1, 0));
}
// #endregion

// #region duplicates
function addCopies(fish: Counts, copies: Counts): Counts {
  // Neither the shark nor smell stops a copy.
  const all = fish.map((counts) => [...counts]);
  for (let cell = 0; cell < 16; cell++) {
    for (let way = 0; way < 8; way++) {
      const count = copies[cell][way];
      // @appear
      if (count) all[cell][way] += count;
    }
  }
  return all;
}
// #endregion

export const RULES: Rules = {
  placeFish,
  copyFish,
  findObstacle,
  moveFish,
  moveAllFish,
  listRoutes: withReason(listRoutes, (about) =>
    about === 'key' ? 'wizard.key.cut' : 'wizard.step.routes',
  ),
  validRoutes: (start) => VALID_ROUTES[start],
  countCatch: withReason(countCatch, () => 'wizard.score.caught'),
  pickRoute: withReason(pickRoute, (route, best) => {
    if (!best) return 'wizard.pick.first';
    if (route.caught > best.caught) return 'wizard.pick.better';
    if (route.caught < best.caught) return 'wizard.pick.worse';
    // Another rule may have listed the routes out of order, or cut them short.
    const isInOrder = best.cells.length >= 3 && best.code < route.code;
    return isInOrder ? 'wizard.pick.tie' : 'wizard.pick.tried-first';
  }),
  explainTie: () => 'wizard.order',
  findPrey,
  leaveSmell,
  fadeSmell,
  addCopies,
};
