import { clsx } from 'clsx';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../src/problems/grid.ts';
import { centreOf, splitWay, type Point } from './drawing.ts';

export interface SharkProps {
  cell: Cell;
  /** The cells that it is seen to swim through, from where it was to where it is. */
  wake?: Cell[];
  /** SVG drawn on it, in hundredths of its width. */
  label?: VNode;
  /** How it makes room in a cell that it shares. */
  pose?: 'aside' | 'small';
}

/** In milliseconds. A long swim is hurried, so that it ends before the next step plays. */
export function swimTime(wake: Cell[]): number {
  return Math.min((wake.length - 1) * 260, 900);
}

const place = ([x, y]: Point): { translate: string } => ({ translate: `${x - 50}% ${y - 50}%` });

export function Shark({ n, cell, wake, label, pose }: SharkProps & { n: number }): VNode {
  const element = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!wake || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    // At the end of a line it jumps to the next, on the other side of the board.
    const frames = splitWay(wake, n).flatMap((line) =>
      line.map((point) => ({
        ...place(point),
        easing: point === line.at(-1) ? 'step-end' : 'linear',
      })),
    );
    const swim = element.current?.animate(frames, swimTime(wake));
    return () => swim?.cancel();
  }, [wake?.join()]);

  return (
    <div
      ref={element}
      class={clsx('shark', pose)}
      style={place(centreOf(cell, n))}
      aria-hidden="true"
    >
      <svg class="picture" viewBox="0 0 100 100">
        <use href="#icon-shark" />
        {label}
      </svg>
    </div>
  );
}
