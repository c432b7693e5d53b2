import { say } from '../../i18n/message.ts';
import type { Problem } from '../problem.ts';
import { readText } from '../reading/rows.ts';
import { printGame, readGame } from './input.ts';
import { MISTAKES } from './mistakes/index.ts';
import { RULES, type Rules } from './rules.ts';
import { solve } from './simulate.ts';
import type { Game } from './tank.ts';

const RULE_IDS = [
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
];

export const wizardShark: Problem<Game, Rules> = {
  slug: 'wizard-shark',
  number: 23290,
  ruleIds: RULE_IDS,
  lessonIds: [...RULE_IDS.toSpliced(RULE_IDS.indexOf('smell'), 0, 'backtracking'), 'cases'],
  rules: RULES,
  mistakes: MISTAKES,
  measure: ({ fish, rounds }) => [fish.length + rounds, rounds],
  describeSize: ([both, rounds]) => say('wizard.measure', { fish: both - rounds, rounds }),
  read: (text) => readText(text, readGame),
  readRows: readGame,
  countNumbers: (fish) => 4 + 3 * fish,
  print: printGame,
  solve,
};
