import { range } from '../grid.ts';
import type { Rules } from './rules.ts';
import { CELLS, type Direction, type Fish, type Obstacle, type Tank } from './tank.ts';

/** What the fish of one cell and direction do in a round. */
export interface Move {
  from: Fish;
  to: Fish;
  count: bigint;
  /** The directions tried in vain, in order. */
  blocked: { direction: Direction; obstacle: Obstacle }[];
}

/** Runs the real turning rule again, noting each obstacle that it meets. */
function watchMove(tank: Tank, from: Fish, rules: Rules): Move {
  const blocked: Move['blocked'] = [];
  const to = rules.moveFish(tank, from, {
    ...rules,
    findObstacle(_, fish) {
      const obstacle = rules.findObstacle(tank, fish);
      if (obstacle) blocked.push({ direction: fish.direction, obstacle });
      return obstacle;
    },
  });
  return { from, to, blocked, count: tank.fish[from.cell][from.direction] };
}

export function listMoves(tank: Tank, rules: Rules): Move[] {
  return CELLS.flatMap((cell) =>
    range(8)
      .filter((direction) => tank.fish[cell][direction] > 0n)
      .map((direction) => watchMove(tank, { cell, direction }, rules)),
  );
}

/** The move with most to explain: the one that was blocked most often. */
export function mostBlocked(moves: Move[]): Move | undefined {
  return [...moves].sort((a, b) => b.blocked.length - a.blocked.length)[0];
}
