import type { VNode } from 'preact';

/** A short figure, and its centre in cells. */
export type Placed = [text: string, x: number, y: number];

const WIDTHS: Record<string, number | undefined> = { '.': 0.5, M: 1.4 };

/** Many figures as one <text>, with each character placed by itself: far quicker than an element each. */
export function Figures({
  placed,
  size,
  fill,
}: {
  placed: Placed[];
  size: number;
  fill: string;
}): VNode {
  const xs: number[] = [];
  const ys: number[] = [];
  for (const [text, x, y] of placed) {
    const widths = [...text].map((character) => (WIDTHS[character] ?? 1) * size * 0.62);
    let left = x * 100 - widths.reduce((total, width) => total + width) / 2;
    for (const width of widths) {
      xs.push(Math.round((left += width) - width / 2));
      ys.push(Math.round(y * 100 + size * 0.36));
    }
  }
  // In hundredths of a cell, because browsers will not lay out text smaller than a pixel.
  return (
    <text
      transform="scale(.01)"
      font-size={size}
      fill={`var(--${fill})`}
      x={xs.join()}
      y={ys.join()}
    >
      {placed.map(([text]) => text).join('')}
    </text>
  );
}
