import memoizeOne from 'memoize-one';
import type { Cell } from '../../grid.ts';
import { withReason } from '../../reason.ts';
import type { Twist } from '../../twist.ts';
import { RULES, walk, type Rules } from '../rules.ts';
import { CELLS, sum, type Route } from '../tank.ts';

type Ban = (cell: Cell, entered: Cell[], start: Cell) => boolean;

const isStart: Ban = (cell, _, start) => cell === start;
const isEntered: Ban = (cell, entered) => entered.includes(cell);

/** In dictionary order. */
const listDigits = (steps: number): number[][] =>
  steps === 0
    ? [[]]
    : listDigits(steps - 1).flatMap((first) => [1, 2, 3, 4].map((last) => [...first, last]));

function swimming(steps: number, ...bans: Ban[]): Partial<Rules> {
  const listRoutes = (start: Cell): Route[] =>
    listDigits(steps).map((digits) => {
      const cells = walk(start, digits);
      const cut = cells.findIndex((cell, step) =>
        bans.some((ban) => ban(cell, cells.slice(0, step), start)),
      );
      return { code: Number(digits.join('')), cells: cut < 0 ? cells : cells.slice(0, cut) };
    });
  const listValid = memoizeOne(() =>
    CELLS.map((start) => listRoutes(start).filter(({ cells }) => cells.length === steps)),
  );
  return {
    listRoutes: withReason(listRoutes, (about) =>
      about === 'key' ? 'wizard.key.barred' : 'wizard.step.long-routes',
    ),
    validRoutes: (start) => listValid()[start],
    countCatch: withReason(
      ({ cells }, fishIn) => sum([...new Set(cells)].map((cell) => fishIn[cell])),
      RULES.countCatch.reason,
    ),
  };
}

/** The shark takes four steps, and enters no cell twice, nor the one where it began. */
export const longSwim: Twist<Rules> = {
  id: 'long-swim',
  changes: ['routes', 'catch', 'backtracking'],
  replaces: swimming(4, isStart, isEntered),
  sentence: 'four-steps',
  counterexample: '1 1/2 1 4/4 3',
  // Nearly a million fish.
  cases: ['6 32/4 3 3/2 3 1/1 3 4/2 4 7/3 3 4/3 2 1/3 2', '2 39/3 2 5/1 2 6/4 3'],
  halfMade: {
    'three-steps': { misses: 'four-steps', replaces: swimming(3, isStart, isEntered) },
    revisits: { misses: 'no-return', replaces: swimming(4) },
    'returns-to-start': { misses: 'no-return', replaces: swimming(4, isEntered) },
    'enters-twice': { misses: 'no-return', replaces: swimming(4, isStart) },
  },
};
