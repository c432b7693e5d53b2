import { range } from '../grid.ts';
import type { Roll } from '../random.ts';
import type { Game } from './tank.ts';

/** With the default 10 fish and 10 rounds at most, doubling cannot reach the contest's million. */
export function randomGame(roll: Roll, fishCount = 3 + roll(8), rounds = 3 + roll(8)): Game {
  const fish = range(fishCount).map(() => ({ cell: roll(16), direction: roll(8) }));
  return { fish, rounds, shark: roll(16) };
}
