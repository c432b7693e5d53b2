import { withReason } from '../../reason.ts';
import type { Twist } from '../../twist.ts';
import type { Rules } from '../rules.ts';

const WORDS = {
  eat: 'baby.step.fill',
  grow: 'baby.step.digest',
  count: 'baby.belly',
  status: 'baby.does.fill',
} as const;

const growing = (
  isFull: (belly: number, size: number) => boolean,
  keep: (belly: number, size: number) => number,
): Partial<Rules> => ({
  grow: withReason(
    (shark, fish) => {
      shark.eaten += fish;
      if (!isFull(shark.eaten, shark.size)) return;
      shark.eaten = keep(shark.eaten, shark.size);
      shark.size += 1;
    },
    (about) => WORDS[about],
  ),
});

const holdsSize = (belly: number, size: number): boolean => belly >= size;
const keepRest = (belly: number, size: number): number => belly - size;

/** A meal adds the fish's size to the belly, and growing takes only the old size out of it. */
export const byWeight: Twist<Rules> = {
  id: 'by-weight',
  changes: ['growth'],
  replaces: growing(holdsSize, keepRest),
  sentence: 'belly-fills',
  counterexample: '3/0 2 9/0 2 1/0 1 3',
  halfMade: {
    exactly: { misses: 'belly-full', replaces: growing((belly, size) => belly === size, keepRest) },
    over: { misses: 'belly-full', replaces: growing((belly, size) => belly > size, keepRest) },
    emptied: { misses: 'belly-keeps', replaces: growing(holdsSize, () => 0) },
    'never-emptied': { misses: 'belly-keeps', replaces: growing(holdsSize, (belly) => belly) },
    'new-size': {
      misses: 'belly-keeps',
      replaces: growing(holdsSize, (belly, size) => belly - size - 1),
    },
  },
};
