import { columnOf, manhattan, rowOf, type Cell } from '../../src/problems/grid.ts';

/** Across and down, in hundredths of a cell. */
export type Point = readonly number[];

/** SVG path data, relative to the point at which it is stamped. */
export type Outline = string;

export const RING: Outline = 'm-46-46h92v92h-92z';

export function centreOf(cell: Cell, n: number): Point {
  return [columnOf(cell, n) * 100 + 50, rowOf(cell, n) * 100 + 50];
}

export function shift([x, y]: Point, across: number, down: number): Point {
  return [x + across, y + down];
}

/** One path with the outline at the centre of each cell. */
export function stamp(outline: Outline, cells: readonly Cell[], n: number): string {
  return cells.map((cell) => `M${centreOf(cell, n)}${outline}`).join('');
}

/** Turns and scales an outline made of pairs of whole numbers, so that one unit right becomes this step. */
export function aim(outline: Outline, across: number, down: number): Outline {
  return outline.replace(
    /(-?\d+)\b ?(-?\d+)/g,
    (_, x, y) => ` ${(x * across - y * down).toFixed(1)},${(x * down + y * across).toFixed(1)}`,
  );
}

/** The style that makes something of class `arriving`, drawn at `to`, come from `from`. */
export function moveFrom(from: Point, to: Point): Record<string, string> {
  return { '--from': `${from[0] - to[0]}px, ${from[1] - to[1]}px` };
}

/** One step from a cell to its neighbour, which may lie across a joined edge. */
export function stepBetween(from: Cell, to: Cell, n: number): Point {
  return [columnOf, rowOf].map((partOf) => {
    const change = partOf(to, n) - partOf(from, n);
    return Math.abs(change) > 1 ? -Math.sign(change) : change;
  });
}

/** A way as lines through its cells' centres. At a joined edge one ends, and the next begins. */
export function splitWay(way: readonly Cell[], n: number): Point[][] {
  const lines = way.slice(0, 1).map((cell) => [centreOf(cell, n)]);
  way.slice(1).forEach((cell, index) => {
    const [from, to] = [centreOf(way[index], n), centreOf(cell, n)];
    const [across, down] = stepBetween(way[index], cell, n).map((part) => part * 50);
    if (manhattan(way[index], cell, n) > 1) {
      lines[lines.length - 1].push(shift(from, across, down));
      lines.push([shift(to, -across, -down)]);
    }
    lines[lines.length - 1].push(to);
  });
  return lines;
}
