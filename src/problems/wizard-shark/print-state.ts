import { name } from './captions.ts';
import { ARROWS, type Counts } from './tank.ts';

/** One line for each cell that has fish, as in `(2,3) ←4 ↘1`. */
export function printCounts(fish: Counts): string {
  return fish
    .map((counts, cell) => {
      const groups = counts.map((count, way) => (count > 0n ? ` ${ARROWS[way]}${count}` : ''));
      return groups.some(Boolean) ? `${name(cell)}${groups.join('')}\n` : '';
    })
    .join('');
}
