import { columnFirst } from './column-first.ts';
import { countNotReset } from './count-not-reset.ts';
import { countsLastSearch } from './counts-last-search.ts';
import { distancePerCell } from './distance-per-cell.ts';
import { eatenIsWall } from './eaten-is-wall.ts';
import { eatingTakesTime } from './eating-takes-time.ts';
import { eatsEqual } from './eats-equal.ts';
import { eatsItself } from './eats-itself.ts';
import { equalBlocks } from './equal-blocks.ts';
import { firstFound } from './first-found.ts';
import { givesUpEarly } from './gives-up-early.ts';
import { ignoresWalls } from './ignores-walls.ts';
import { manhattanChoice } from './manhattan-choice.ts';
import { smallestFirst } from './smallest-first.ts';
import { stackForQueue } from './stack-for-queue.ts';
import { startIsWall } from './start-is-wall.ts';
import { waitsForUnreachable } from './waits-for-unreachable.ts';
import { zeroWhenStuck } from './zero-when-stuck.ts';

/** Commonest first. */
export const MISTAKES = [
  eatsItself,
  waitsForUnreachable,
  firstFound,
  startIsWall,
  ignoresWalls,
  manhattanChoice,
  countsLastSearch,
  zeroWhenStuck,
  givesUpEarly,
  smallestFirst,
  columnFirst,
  equalBlocks,
  eatsEqual,
  countNotReset,
  eatingTakesTime,
  eatenIsWall,
  stackForQueue,
  distancePerCell,
];
