import type { VNode } from 'preact';
import type { Frame, Look } from '../../src/problems/baby-shark/frame.ts';
import { columnOf, range, rowOf, type Cell } from '../../src/problems/grid.ts';
import { Figures } from '../player/Figures.tsx';

// Outlines in units of one cell, from its top left corner.
const SQUARE = 'h.96v.96h-.96z';
const FISH = 'm.96 .48q-.2-.36-.45-.34t-.3 .26l-.19-.14v.44l.19-.14q.08 .26 .3 .26t.45-.34z';
/** Fish sizes 1–6 as pen strokes, which need no text layout. */
const SIZES = [
  '',
  'm.47 .39l.1-.07v.34',
  'm.44 .39c.05-.12 .26-.08 .2 .06l-.2 .21h.22',
  'm.45 .34c.22-.08 .24 .14 .06 .14 .22 0 .17 .25-.07 .16',
  'm.6 .66v-.34l-.17 .24h.24',
  'm.64 .32h-.17l-.02 .15c.26-.08 .26 .26-.01 .17',
  'm.62 .33c-.22-.05-.24 .33-.07 .33 .17 0 .15-.27-.1-.16',
];

/** A large board as a few shapes and lines of text. An element for each fish takes frames to draw. */
export function LargeSea({ frame }: { frame: Frame }): VNode {
  const { n, cells, looks, distances, frontier } = frame;
  const everyCell = range(n * n);
  const having = (look: Look): Cell[] => everyCell.filter((cell) => looks[cell] === look);
  const draw = (name: string, outline: string | undefined, some: Cell[]): VNode => (
    <path
      class={name}
      d={some
        .map(
          (cell) => `M${columnOf(cell, n)} ${rowOf(cell, n)}${outline ?? SIZES[cells[cell]] ?? ''}`,
        )
        .join('')}
    />
  );

  const write = (fill: string, some: Cell[]): VNode => (
    <Figures
      size={52}
      fill={fill}
      placed={some.map((cell) => [
        `${distances.get(cell)}`,
        columnOf(cell, n) + 0.52,
        rowOf(cell, n) + 0.48,
      ])}
    />
  );

  const walls = having('wall');
  const swimmers = everyCell.filter((cell) => cells[cell] && looks[cell] !== 'wall');
  const inFrontier = new Set(frontier);
  const water = [...distances.keys()].filter((cell) => !cells[cell]);
  return (
    <g class="large-sea">
      {draw('visited', SQUARE, [...distances.keys()])}
      {draw('frontier', SQUARE, frontier)}
      {draw('wall', SQUARE, walls)}
      {draw('food', FISH, having('food'))}
      {draw('passable', FISH, having('passable'))}
      {draw('size', undefined, swimmers)}
      {draw('size on-wall', undefined, walls)}
      {write(
        'frontier',
        water.filter((cell) => !inFrontier.has(cell)),
      )}
      {write(
        'on-bold',
        water.filter((cell) => inFrontier.has(cell)),
      )}
    </g>
  );
}
