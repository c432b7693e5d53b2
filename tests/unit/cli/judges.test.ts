// The rows of tests/programs/judges.jsonl, through the command.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, runCli } from '../../support/cli.ts';
import { readPrograms } from '../../support/learners.ts';
import { compileJava, findPython, requireTools, run } from '../../support/programs.ts';
import { isExhaustive } from '../../support/scope.ts';

const QUICK = ['the answer is not reset', 'reads input.txt', 'C++20 ranges', 'tunes PyPy'];
/** The command is given a program that has been built, so it never sees a compile error. */
const ROWS = readPrograms('programs', 'judges.jsonl').filter(({ name, verdicts }) =>
  isExhaustive ? `${verdicts}` !== 'compile-error' : QUICK.includes(name),
);

const BUILDS = {
  python: async () => ['--', findPython(), 'main.py'],
  js: async () => ['--', process.execPath, 'main.cjs'],
  async cpp(file, folder) {
    await run(['g++', '-std=c++20', '-DONLINE_JUDGE', '-o', join(folder, 'main'), file]);
    return ['--source', file, '--', './main'];
  },
  async java(file, folder, source) {
    await compileJava([file], folder);
    const names = source.match(/(?<=^package |^public class )[\w.]+/gm);
    return ['--source', file, '--', 'java', '-XX:TieredStopAtLevel=1', names.join('.')];
  },
};

async function checkRow({ language, source, problem }, judge, skip) {
  requireTools(language, skip);
  const java = `${/public class (\w+)/.exec(source)?.[1]}.java`;
  const name = { python: 'main.py', js: 'main.cjs', cpp: 'main.cpp', java }[language];
  const cwd = folderWith({ [name]: source });
  const command = await BUILDS[language](join(cwd, name), cwd, source);
  const options = ['--json', '--time-limit', '120', '--judge', judge];
  const { status, stdout } = runCli(['check', problem, ...options, ...command], { cwd });
  return { status, ...JSON.parse(stdout) };
}

test.for(ROWS)('$name', async (row, { skip }) => {
  const { verdict, status, mistakes } = await checkRow(row, row.judge, skip);
  expect(row.verdicts).toContain(verdict);
  expect([status, mistakes]).toEqual([verdict === 'passed' ? 0 : 1, row.mistakes ?? []]);
});

test('a program in another form is told which', async ({ skip }) => {
  const row = ROWS.find(({ name }) => name === 'the answer is not reset');
  expect(await checkRow(row, 'boj', skip)).toMatchObject({
    verdict: 'refused',
    fits: 'swea',
    input: null,
  });
});
