import { NEVER_ENDS } from '../../src/problems/problem.ts';
import { PROBLEMS } from '../../src/problems/registry.ts';
import { applyDiff, readDiff } from '../../src/course/diffs.ts';
import { readMethod } from './programs.ts';

export const MISTAKES = PROBLEMS.flatMap((problem) =>
  problem.mistakes.map((mistake) => ({ problem, slug: problem.slug, ...mistake })),
);

/** A solution with the fix that the mistakes page shows undone. */
export function faultyProgram(slug, id, language) {
  const { method, lines } = readDiff(`mistakes/${slug}/${id}`, language);
  return `\n${applyDiff(readMethod(slug, language, method), lines, '+-')}`;
}

/** What `limitTurns` makes a program print for `NEVER_ENDS`. */
const OUT_OF_TURNS = '-1';

/** Stops a Baby Shark program once it has had more turns than there are fish to eat. */
export function limitTurns(source, language) {
  const declare = language === 'js' ? 'let' : 'int';
  return source
    .replace(
      'while True:',
      `for turn in range(n * n + 1):\n        if turn == n * n: return ${OUT_OF_TURNS}`,
    )
    .replace(
      'while (true) {',
      `for (${declare} turn = 0; ; turn++) { if (turn == n * n) return ${OUT_OF_TURNS};`,
    );
}

export const readLimited = (output) => (output === OUT_OF_TURNS ? NEVER_ENDS : output);
