import { expect, test } from 'vitest';
import { readChanged } from '../../../src/course/solutions.ts';
import { TWISTS } from '../../../src/problems/twists.ts';
import { CODE_LANGUAGES } from '../../../src/runtimes/languages.ts';
import { checkWith, listMistakes } from '../../support/checking.ts';
import { prepare } from '../../support/runtimes.ts';
import { sample } from '../../support/scope.ts';

const LINES = {
  'big-appetite': /shark_?[RC]|shark_r/,
  'by-weight': /eaten/,
  'round-sea': /dist\[nr\]\[nc\] =|inside/,
  'high-ground': /best_?[rR]oute|shark_?[RC]|shark_r/,
  'shy-copies': /\+= copies/,
  'long-swim': /best_?[rR]oute|shark_?[RC]|shark_r/,
};
const CODES = CODE_LANGUAGES.toSorted((a, b) => (b.id === 'js') - (a.id === 'js'));

test.for(sample(CODES, 4).flatMap((code) => TWISTS.map((problem) => ({ code, problem }))))(
  'the original solution in $code.id is led to its own line in $problem.twist.id',
  async ({ code, problem }) => {
    const program = await prepare(code.id, readChanged(problem.slug, code, 'boj'));
    const verdict = await checkWith(problem, program.run, program);
    expect(listMistakes(verdict)).toEqual(['original-rule']);
    expect(verdict.following.partsAt).toBeDefined();
    expect(program.lines[verdict.following.line - 1]).toMatch(LINES[problem.twist.id]);
  },
);
