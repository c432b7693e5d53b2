import type { Problem } from '../problem.ts';
import { printGame, readGame } from './input.ts';
import type { Rules } from './rules.ts';
import { solve } from './simulate.ts';
import type { Game } from './tank.ts';

export const wizardShark: Problem<Game, Rules> = {
  slug: 'wizard-shark',
  number: 23290,
  ruleIds: [
    'board',
    'copy',
    'swim',
    'turn',
    'routes',
    'catch',
    'ties',
    'smell',
    'duplicates',
    'counting',
  ],
  read: readGame,
  print: printGame,
  solve,
};
