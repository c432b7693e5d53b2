import type { MessageKey } from '../../i18n/keys.ts';
import type { Cell } from '../grid.ts';
import type { Step } from '../trace.ts';
import type { Move } from './moves.ts';
import type { Counts, Route, ScoredRoute, Tank } from './tank.ts';

export const KINDS = [
  'start',
  'copy',
  'aim',
  'swim',
  'routes',
  'try',
  'catch',
  'choose',
  'eat',
  'fade',
  'appear',
] as const;
export type Kind = (typeof KINDS)[number];

export const hasReached = (step: Step<Kind>, kind: Kind): boolean =>
  KINDS.indexOf(step.kind) >= KINDS.indexOf(kind);

interface ListedRoute extends Route {
  isValid: boolean;
  /** Known once the routes have been scored. */
  caught?: bigint;
  isBest: boolean;
  /** The step whose digit loses it a tie with the winner, if a digit does. */
  losesAt?: number;
}

/** Where a search of the routes has got to. */
export interface Sweep {
  event: 'root' | 'cut' | 'enter' | 'score' | 'back';
  /** The route, or the start of one, that the event is about. */
  route: ScoredRoute;
  best?: ScoredRoute;
  /** When backtracking: the calls under way, outermost first, and the fish left in each cell. */
  stack?: ScoredRoute[];
  left?: bigint[];
}

/** Everything needed to draw one step. */
export interface Picture extends Tank {
  step: Step<Kind>;
  totals: bigint[];
  /** Recorded, but not yet on the grid. */
  copies?: Counts;
  moves: Move[];
  /** All of them while the shark moves, otherwise none. */
  routes: ListedRoute[];
  /** What the key calls a branch that is cut. */
  cutName?: MessageKey;
  routeStart: Cell;
  winner?: ScoredRoute;
  /** The first of the best routes, but for the winner. */
  rival?: ScoredRoute;
  /** The cells where fish have just been removed. */
  prey: Cell[];
  /** The fish that were there. */
  eaten?: Counts;
  /** The copies that have just appeared. */
  appeared?: Counts;
  sweep?: Sweep;
  /** The routes pushed so far, if a heap does the choosing. */
  heap?: ScoredRoute[];
}
