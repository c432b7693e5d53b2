import { splitRows } from '../grid.ts';
import { name, printCounts } from './captions.ts';
import { SIDE, sum } from './tank.ts';
import type { WizardTrace } from './trace.ts';

/** One line for each round. */
export function printLog({ run: { rounds, totals } }: WizardTrace): string[] {
  return rounds.map(
    ({ route, end }, index) =>
      `round=${index + 1} route=${route.code} eaten=${route.caught} shark=${name(end.shark)} fish=${totals[index + 1]}`,
  );
}

/** The fish in each cell, the smell timers, and the fish by direction, at a step. */
export function printState(trace: WizardTrace, index: number): string {
  const { fish, smell } = trace.frameAt(index);
  const table = (cells: (number | bigint)[]): string =>
    splitRows(cells, SIDE)
      .map((row) => row.join(' '))
      .join('\n');
  return `fish\n${table(fish.map(sum))}\nsmell\n${table(smell)}\ndirections\n${printCounts(fish)}`.trimEnd();
}
