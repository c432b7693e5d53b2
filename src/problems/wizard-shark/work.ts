import type { Work } from '../work.ts';
import { countFish, solve } from './simulate.ts';
import type { Game } from './tank.ts';

/** The things that each way of storing fish looks at to move them, over a whole game. */
export function countWork(game: Game): Work[] {
  let [objects, counters] = [0n, 0n];
  solve(game, undefined, ({ start }) => {
    objects += countFish(start.fish);
    counters += BigInt(start.fish.flat().length);
  });
  return [
    { method: 'wizard.work.objects', count: objects },
    { method: 'wizard.work.counters', count: counters },
  ];
}
