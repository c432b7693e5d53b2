import { findBranch } from '../../../src/problems/wizard-shark/branches.ts';
import type { Frame } from '../../../src/problems/wizard-shark/frame.ts';
import { mostBlocked, type Move } from '../../../src/problems/wizard-shark/moves.ts';
import type { Counts, Route } from '../../../src/problems/wizard-shark/tank.ts';
import type { FigureProps } from '../../player/definition.ts';

type Shown = Route & { caught?: bigint };
export const NO_ROUTE: Shown = { code: 0, cells: [] };

/** What the layers on show pick out of a frame. The figure and its key both draw from it. */
export interface Sight {
  panel?: 'digits' | 'heap' | 'list' | 'tree' | 'chart';
  move?: Move;
  copies?: Counts;
  route?: Shown;
  /** What the winner is compared with, and what a try is. */
  rival?: Shown;
  best?: Shown;
  /** The step whose digit settles a tie between the route and its rival. */
  deciding?: number;
}

function choosePanel({ frame, shows, isBare, isCloseUp }: FigureProps<Frame>): Sight['panel'] {
  if (isBare) return undefined;
  if (frame.routes.length > 0) {
    if (shows('list')) return 'list';
    if (shows('routes') || isCloseUp) return frame.heap ? 'heap' : 'tree';
    if (shows('draw')) return 'digits';
  }
  return shows('chart') ? 'chart' : undefined;
}

/** `picked` is the reader's choice: a route or the start of one, or while fish aim, a move's index. */
export function findSight(props: FigureProps<Frame>, picked?: number): Sight {
  const { frame, shows, isBare } = props;
  const { step, moves, routes, sweep, winner } = frame;
  const panel = choosePanel(props);
  const code = picked ?? routes.find((one) => shows(`${one.code}`))?.code;
  const chosen = code === undefined ? undefined : findBranch(frame, code);
  // On the way back out of a cell, the route is the call that the search returns to.
  const own = sweep?.event === 'back' ? sweep.stack?.at(-1) : (sweep?.route ?? winner);
  const other = chosen && chosen.code !== winner?.code ? chosen : frame.rival;
  const isDuel = shows('duel') && !isBare && step.kind === 'choose' && other?.caught !== undefined;
  return {
    panel,
    move: isBare || step.kind === 'aim' ? (moves[picked ?? -1] ?? mostBlocked(moves)) : undefined,
    // Copies cannot be caught, and would crowd out the routes.
    copies: shows('copies') && panel !== 'tree' ? frame.copies : undefined,
    route: isDuel ? winner : (chosen ?? (shows('path') ? own : undefined)),
    rival: isDuel ? other : undefined,
    deciding: isDuel ? routes.find((one) => one.code === other.code)?.losesAt : undefined,
    best: sweep && shows('best') ? (sweep.best ?? { ...NO_ROUTE, caught: -1n }) : undefined,
  };
}
