import { nameCell, splitRows } from '../grid.ts';
import { SHARK_MARK } from './sea.ts';
import type { BabyTrace } from './trace.ts';

/** One line for each meal. */
export function printLog({ run: { n, turns } }: BabyTrace): string[] {
  return turns
    .filter(({ target }) => target !== undefined)
    .map(
      ({ before, after: { cell, time, size, eaten } }, index) =>
        `meal=${index + 1} cell=${nameCell(cell, n)} distance=${time - before.time} time=${time} size=${size} eaten=${eaten}`,
    );
}

/** The board at a step, written as in the input. */
export function printState(trace: BabyTrace, index: number): string {
  const { n, cells, shark } = trace.frameAt(index);
  return splitRows(cells.with(shark.cell, SHARK_MARK), n)
    .map((row) => row.join(' '))
    .join('\n');
}
