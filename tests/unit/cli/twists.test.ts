import { expect, test } from 'vitest';
import { TWISTS } from '../../../src/problems/twists.ts';
import { readCases } from '../../support/cases.ts';
import { folderWith, runCli } from '../../support/cli.ts';
import { findPython, readSolution, requireTools } from '../../support/programs.ts';

test.each(TWISTS)('solve --twist $twist.id gives its answers', ({ slug, twist: { id } }) => {
  const cases = readCases('twists').filter(({ twist }) => twist === id);
  const files = Object.fromEntries(cases.map(({ input }, index) => [`${index}.txt`, input]));
  const cwd = folderWith(files);
  const paths = Object.keys(files).map((name) => `${cwd}/${name}`);
  const { stdout } = runCli(['solve', slug, '--twist', id, ...paths]);
  expect(stdout.trim().split('\n')).toEqual(cases.map(({ answer }) => answer));
});

test('the other problem’s twist is bad usage, and the error lists the right ones', () => {
  const { status, stderr } = runCli(['solve', '16236', '--twist', 'long-swim'], { input: '' });
  expect(status).toBe(2);
  expect(stderr).toContain('big-appetite, by-weight, round-sea');
});

test('check --twist quotes the sentence that the original solution misses', ({ skip }) => {
  requireTools('python', skip);
  const folder = folderWith({ 'main.py': readSolution('baby-shark', 'python') });
  const options = ['--twist', 'by-weight', '--json', '--time-limit', '600'];
  const { status, stdout } = runCli([
    'check',
    '16236',
    ...options,
    '--',
    findPython(),
    `${folder}/main.py`,
  ]);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    verdict: 'wrong-answer',
    mistakes: ['original-rule'],
    missed: [expect.stringContaining('adds the size of the fish')],
    link: expect.stringContaining('/en/baby-shark/twists/by-weight/playground/#v=1'),
  });
});
