import type { Cell } from '../../grid.ts';
import type { Twist } from '../../twist.ts';
import { RULES, type Rules } from '../rules.ts';
import { CELLS, emptyCells, sum, type Counts, type Tank } from '../tank.ts';

type Scene = Omit<Tank, 'fish'>;
type Fear = (cell: Cell, tank: Scene) => boolean;

const hasShark: Fear = (cell, { shark }) => cell === shark;
const smells: Fear = (cell, { smell }) => smell[cell] > 0;

const frighten = (copies: Counts, tank: Scene, fears = [hasShark, smells]): Counts =>
  emptyCells(
    copies,
    CELLS.filter((cell) => fears.some((fear) => fear(cell, tank))),
  );

const shyOf = (...fears: Fear[]): Partial<Rules> => ({
  addCopies: (fish, copies, tank) => RULES.addCopies(fish, frighten(copies, tank, fears), tank),
});

/** No copy appears in the shark's cell, or in one that still smells after the fade. */
export const shyCopies: Twist<Rules> = {
  id: 'shy-copies',
  changes: ['duplicates'],
  replaces: shyOf(hasShark, smells),
  sentence: 'copies-fail',
  counterexample: '1 1/2 1 7/2 2',
  cases: [
    // A lost copy's smell would turn a fish.
    '2 4/1 3 5/1 3 1/4 3',
    '2 4/1 3 5/3 3 5/2 4',
    '2 3/1 1 4/2 2 4/1 4',
    '2 3/4 4 8/3 3 7/2 3',
    // Nearly a million fish.
    '7 59/4 3 3/1 3 2/2 3 5/2 1 1/4 2 3/3 2 7/1 2 8/2 4',
    '5 100/1 2 8/1 1 3/1 2 3/4 3 1/4 2 5/4 2',
  ],
  halfMade: {
    'shark-only': { misses: 'copies-fail', replaces: shyOf(hasShark) },
    'smell-only': { misses: 'copies-fail', replaces: shyOf(smells) },
    'judged-early': {
      misses: 'copies-judged',
      replaces: { copyFish: (tank) => frighten(tank.fish, tank), addCopies: RULES.addCopies },
    },
    'leaves-smell': {
      misses: 'copies-traceless',
      replaces: {
        addCopies(fish, copies, tank) {
          // Every other cell where a copy fails has fresh smell already.
          if (sum(copies[tank.shark]) > 0n) tank.smell[tank.shark] = 2;
          return RULES.addCopies(fish, frighten(copies, tank), tank);
        },
      },
    },
  },
};
