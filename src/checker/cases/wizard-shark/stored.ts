import { wizardShark } from '../../../problems/wizard-shark/index.ts';
import type { Game } from '../../../problems/wizard-shark/tank.ts';
import { readStored } from '../assemble.ts';

/** A smallest known game for each mistake. */
const WITNESSES = [
  '1 1/4 3 8/2 1', // clockwise
  '1 1/2 1 1/3 3', // copies-eaten
  '1 2/4 1 8/1 1', // copy-after-move
  '2 3/3 4 4/1 4 5/3 2', // eats-at-start
  '2 1/1 1 5/2 2 8/3 1', // ignores-shark
  '1 2/4 4 8/1 1', // keeps-direction
  '1 2/1 1 6/4 4', // last-tie
  '1 1/3 2 6/4 1', // moves-in-place
  '1 2/2 4 4/3 1', // no-revisit
  '2 1/2 4 5/2 4 7/2 4', // one-fish-per-cell
  '2 1/3 4 6/2 1 6/3 2', // scores-twice
  '1 2/3 1 4/1 1', // smell-everywhere
  '1 4/1 4 7/3 4', // smell-long
  '1 3/1 4 7/3 3', // smell-short
  '3 3/1 4 1/3 3 3/1 4 3/4 3', // start-scores-zero
  '1 2/1 2 2/2 4', // stays-if-nothing
  '3 2/1 1 7/3 2 7/3 1 4/3 1', // stuck-vanishes
  '1 2/3 4 8/1 4', // wrong-digit-order
];

export function storedGames(): Game[] {
  return [...WITNESSES].map((line) => readStored(wizardShark, line));
}
