import type { Judge } from './judge.ts';

/** Baekjoon Online Judge, whose form is the problems' own. */
export const boj: Judge = {
  id: 'boj',
  write: (problem, [input]) => problem.print(input),
  split: (_, rows) => [rows],
  languages: {
    python: { has: 10, lacks: 14 },
    cpp: { has: 17, offers: [20] },
    c: { has: 11 },
    java: { has: 8, offers: [11, 15], lacks: 16 },
    js: { has: 16, lacks: 17 },
  },
  javaClass: 'Main',
};
