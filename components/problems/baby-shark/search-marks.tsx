import { clsx } from 'clsx';
import type { VNode } from 'preact';
import type { Frame } from '../../../src/problems/baby-shark/frame.ts';
import type { Probe as SearchProbe } from '../../../src/problems/baby-shark/picture.ts';
import { STEPS } from '../../../src/problems/baby-shark/rules.ts';
import type { Cell } from '../../../src/problems/grid.ts';
import { aim, centreOf, moveFrom, shift, stepBetween } from '../../board/drawing.ts';
import { Cross } from '../../board/Labels.tsx';

/** The cells in the queue. Each new one slides out of the cell that it was reached from. */
export function Ripple({ frame, isMoving }: { frame: Frame; isMoving?: boolean }): VNode {
  const { n, frontier, nextFrontier, arrivals } = frame;
  function drawCell(cell: Cell, state: string): VNode {
    const [x, y] = centreOf(cell, n);
    const from = isMoving ? arrivals.get(cell) : undefined;
    return (
      <rect
        key={cell}
        class={clsx('tint', state, from !== undefined && 'arriving')}
        style={
          from === undefined
            ? undefined
            : moveFrom(
                [0, 0],
                stepBetween(from, cell, n).map((part) => part * 100),
              )
        }
        x={x - 50}
        y={y - 50}
        width={100}
        height={100}
      />
    );
  }
  return (
    <g>
      {[
        ...frontier.map((cell) => drawCell(cell, 'frontier')),
        ...nextFrontier.map((cell) => drawCell(cell, 'next')),
      ]}
    </g>
  );
}

interface ProbeProps {
  probe: SearchProbe;
  n: number;
  isMoving?: boolean;
}

/** The way being tried: an arrow into a neighbour that joins, or a cross before one that does not. */
export function Probe({ probe: { outcome, from, way }, n, isMoving }: ProbeProps): VNode | null {
  if (way === undefined) return null;
  const [down, right] = STEPS[way];
  const centre = centreOf(from, n);
  const d = `M${centre}${aim('m28 0 42 0m-14-13 14 13-14 13', right, down)}`;
  return (
    <g
      class={clsx('probe', outcome, isMoving && 'arriving')}
      style={moveFrom([0, 0], [right * 20, down * 20])}
    >
      {outcome === 'push' ? (
        [<path class="rim" d={d} />, <path d={d} />]
      ) : (
        <Cross at={shift(centre, right * 50, down * 50)} radius={Math.min(10 + 2 * n, 22)} />
      )}
    </g>
  );
}
