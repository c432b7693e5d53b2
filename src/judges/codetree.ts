import { say } from '../i18n/message.ts';
import type { Problem } from '../problems/problem.ts';
import { isStream } from '../problems/reading/rows.ts';
import type { Row } from '../problems/reading/tokens.ts';
import type { Game } from '../problems/wizard-shark/tank.ts';
import type { Judge } from './judge.ts';

const MOST_ROUNDS = 25;

/** Pac-Man is Wizard Shark with the shark's line second, and other numbers for the directions. */
const isPacMan = ({ slug }: Problem): boolean => slug === 'wizard-shark';

/** From either numbering to the other. One that is no direction stays, for the reader to refuse. */
const renumber = (direction: number): number =>
  direction >= 1 && direction <= 8 ? ((11 - direction) % 8) + 1 : direction;

function breakIntoLines(tokens: Row): Row[] {
  const rows = [tokens.splice(0, 2), tokens.splice(0, 2)];
  while (tokens.length > 0) rows.push(tokens.splice(0, 3));
  return rows;
}

export const codetree: Judge = {
  id: 'codetree',
  write(problem, [input]) {
    if (!isPacMan(problem)) return problem.print(input);
    const [header, ...fish] = problem.print(input).trim().split('\n');
    const shark = fish.pop();
    const monsters = fish.map((line) => line.replace(/\d$/, (digit) => `${renumber(+digit)}`));
    return [header, shark, ...monsters, ''].join('\n');
  },
  split(problem, rows) {
    if (!isPacMan(problem)) return undefined;
    const [header, shark, ...monsters] = isStream(rows) ? breakIntoLines(rows.flat()) : rows;
    if (shark?.length !== 2 || monsters.at(-1)?.length !== 3) return undefined;
    const fish = monsters.map((row) =>
      row.map((token, index) => (index === 2 ? { ...token, value: renumber(token.value) } : token)),
    );
    return [[header, ...fish, shark]];
  },
  ruleOut: (problem, input) =>
    isPacMan(problem) && (input as Game).rounds > MOST_ROUNDS
      ? say('judge.most-rounds', { most: MOST_ROUNDS })
      : undefined,
  languages: {
    python: { has: 8, lacks: 14 },
    cpp: { has: 17 },
    c: { has: 11 },
    java: { has: 8 },
    js: { has: 16 },
  },
  javaClass: 'Main',
};
