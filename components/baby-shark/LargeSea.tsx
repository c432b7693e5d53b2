import type { VNode } from 'preact';
import type { Frame, Look } from '../../src/problems/baby-shark/frame.ts';
import { columnOf, range, rowOf, type Cell } from '../../src/problems/grid.ts';

// Outlines in units of one cell, from its top left corner.
const SQUARE = 'h.96v.96h-.96z';
const FISH = 'm.96 .48q-.2-.36-.45-.34t-.3 .26l-.19-.14v.44l.19-.14q.08 .26 .3 .26t.45-.34z';

/** A large board as a few shapes and lines of text. An element for each fish takes frames to draw. */
export function LargeSea({ frame }: { frame: Frame }): VNode {
  const { n, cells, looks, distances, frontier } = frame;
  const everyCell = range(n * n);
  const having = (look: Look): Cell[] => everyCell.filter((cell) => looks[cell] === look);
  const draw = (name: string, outline: string, some: Cell[]): VNode => (
    <path
      class={name}
      d={some.map((cell) => `M${columnOf(cell, n)} ${rowOf(cell, n)}${outline}`).join('')}
    />
  );

  /** Places each digit by itself, so that one <text> can hold them all. */
  function write(name: string, some: Cell[], figureOf: (cell: Cell) => number | undefined): VNode {
    const digits = some.flatMap((cell) =>
      [...`${figureOf(cell)}`].map((digit, place, { length }) => ({
        digit,
        x: columnOf(cell, n) * 100 + 52 + (place - (length - 1) / 2) * 30,
        y: rowOf(cell, n) * 100 + 66,
      })),
    );
    return (
      <text
        class={name}
        x={digits.map(({ x }) => x).join(' ')}
        y={digits.map(({ y }) => y).join(' ')}
      >
        {digits.map(({ digit }) => digit).join('')}
      </text>
    );
  }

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
      <g transform="scale(.01)">
        {write('on-fish', swimmers, (cell) => cells[cell])}
        {write('on-wall', walls, (cell) => cells[cell])}
        {write(
          'frontier',
          water.filter((cell) => !inFrontier.has(cell)),
          (cell) => distances.get(cell),
        )}
        {write(
          'on-bold',
          water.filter((cell) => inFrontier.has(cell)),
          (cell) => distances.get(cell),
        )}
      </g>
    </g>
  );
}
