import type { VNode } from 'preact';
import type { Cell } from '../../src/problems/grid.ts';
import type { Move } from '../../src/problems/wizard-shark/moves.ts';
import { DIGIT_DIRECTIONS } from '../../src/problems/wizard-shark/rules.ts';
import { OFFSETS, SIDE, type Route } from '../../src/problems/wizard-shark/tank.ts';
import { Arrow } from '../player/Arrow.tsx';
import { centreOf } from '../player/Grid.tsx';

function towards(cell: Cell, direction: number, reach: number): number[] {
  const [x, y] = centreOf(cell, SIDE);
  const [down, right] = OFFSETS[direction];
  return [x + right * reach, y + down * reach];
}

/** A cross on the side or corner of a cell that cannot be left this way. */
function drawBlock(cell: Cell, direction: number): VNode {
  return (
    <g class="block" transform={`translate(${towards(cell, direction, 0.5)})`}>
      <circle r=".1" />
      <path d="m-.04-.04l.08.08m0-.08l-.08.08" />
    </g>
  );
}

export function RouteOverlay({ route, start }: { route: Route; start: Cell }): VNode {
  const stops = [start, ...route.cells];
  const digits = `${route.code}`;
  const exit = DIGIT_DIRECTIONS[Number(digits[route.cells.length]) - 1];
  return (
    <g data-route={digits}>
      {route.cells.map((cell, step) => (
        <Arrow
          class="route-step"
          from={centreOf(stops[step], SIDE)}
          to={centreOf(cell, SIDE)}
          lane={0.08}
          label={digits[step]}
        />
      ))}
      {exit !== undefined && drawBlock(stops[stops.length - 1], exit)}
    </g>
  );
}

export function MoveOverlay({ move, showsBlocks }: { move: Move; showsBlocks: boolean }): VNode {
  const { from, to, blocked } = move;
  return (
    <g>
      {to.cell !== from.cell && (
        <Arrow class="fish-step" from={centreOf(from.cell, SIDE)} to={centreOf(to.cell, SIDE)} />
      )}
      {showsBlocks && blocked.map(({ direction }) => drawBlock(from.cell, direction))}
    </g>
  );
}
