// The routes as a tree. A branch is named by its digits so far, and the root by 0.
import { range, type Cell } from '../grid.ts';
import type { Picture } from './picture.ts';
import { DIGIT_DIRECTIONS } from './rules.ts';
import { ahead, type Route } from './tank.ts';

export interface Branch extends Route {
  /** The first whole route through it. */
  first: number;
  isCut: boolean;
  /** False until a search has come this far. */
  isReached: boolean;
  /** Whether a route through it has the best catch. */
  isBest: boolean;
  caught?: bigint;
}

export const digitsOf = (code: number): string => `${code || ''}`;
export const leadsTo = (start: number, code: number): boolean =>
  digitsOf(code).startsWith(digitsOf(start));

/** How many steps a whole route has. */
export const countSteps = ({ routes }: Picture): number => digitsOf(routes[0]?.code).length;

export function findBranch({ routes, sweep }: Picture, code: number): Branch | undefined {
  const through = routes.filter((route) => leadsTo(code, route.code));
  if (through.length === 0) return undefined;
  const steps = digitsOf(code).length;
  const [{ code: first, cells, caught }] = through;
  const hasLeft = sweep?.event === 'back' && leadsTo(sweep.route.code, code);
  return {
    code,
    first,
    cells: cells.slice(0, steps),
    isCut: cells.length < steps,
    isReached: !sweep || hasLeft || digitsOf(code) <= digitsOf(sweep.route.code),
    isBest: through.some(({ isBest }) => isBest),
    caught:
      sweep?.stack?.[steps]?.code === code
        ? sweep.stack[steps].caught
        : code === first
          ? caught
          : undefined,
  };
}

/** For each step along a branch, and the one after it, the four ways that it could go. */
export function listLevels(picture: Picture, code: number): Branch[][] {
  return range(countSteps(picture)).map((steps) => {
    const parent = Number(digitsOf(code).slice(0, steps));
    if (steps > digitsOf(code).length || findBranch(picture, parent)?.isCut) return [];
    return [1, 2, 3, 4].flatMap((digit) => findBranch(picture, parent * 10 + digit) ?? []);
  });
}

/** The branch with a step on to `cell`. Failing that, a new one from the shark. */
export function stepTo(picture: Picture, code: number, cell: Cell): number {
  const digitFrom = (from: Cell): number =>
    DIGIT_DIRECTIONS.findIndex((direction) => ahead(from, direction) === cell) + 1;
  const { cells = [], isCut } = findBranch(picture, code) ?? {};
  const onward =
    !isCut && cells.length < countSteps(picture) && digitFrom(cells.at(-1) ?? picture.routeStart);
  return onward ? code * 10 + onward : digitFrom(picture.routeStart);
}
