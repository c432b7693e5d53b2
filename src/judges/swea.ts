import { isStream } from '../problems/reading/rows.ts';
import type { Row } from '../problems/reading/tokens.ts';
import type { Judge } from './judge.ts';

/** The form of Samsung's SW Expert Academy: a count, then that many cases, in one run. */
export const swea: Judge = {
  id: 'swea',
  write: (problem, cases) => `${cases.length}\n${cases.map(problem.print).join('')}`,
  split(problem, rows) {
    const lines = isStream(rows) ? rows.flat().map((token) => [token]) : rows;
    const [[count, another], ...rest] = lines;
    const cases: Row[][] = [];
    let missing = 0;
    for (const row of rest) {
      if (missing === 0) {
        cases.push([]);
        missing = problem.countNumbers(row[0].value);
      }
      cases.at(-1)?.push(row);
      missing -= row.length;
    }
    // Only if every count is exact, or a slip in one case could pass for many.
    return !another && missing === 0 && rest[0] && cases.length === count.value ? cases : undefined;
  },
  label: (number) => `#${number} `,
  languages: {
    python: { has: 7, lacks: 8 },
    cpp: { has: 14, lacks: 20 },
    c: { has: 11 },
    java: { has: 8, lacks: 9 },
  },
  javaClass: 'Solution',
  bans: ['sys', 'os', 'open'],
};
