import { expect, test } from 'vitest';
import { folderWith, runCli, runThroughNpm } from '../../support/cli.ts';

const BOARD = '3\n3 1 0\n1 9 1\n1 1 1\n';

test.each(['baby-shark', '16236'])('solve %s reads standard input', (name) => {
  expect(runCli(['solve', name], { input: BOARD })).toEqual({
    status: 0,
    stdout: '10\n',
    stderr: '',
  });
});

test('files are found from where npm was typed, and answered one a line', () => {
  const cwd = folderWith({ 'a.txt': BOARD, 'b c.txt': '2\n9 1\n0 0' });
  expect(runThroughNpm(['solve', '16236', 'a.txt', 'b c.txt'], cwd).stdout).toBe('10\n1\n');
});

test('a notice goes to stderr, beside an exact answer', () => {
  const { status, stdout, stderr } = runCli(['solve', '23290'], {
    input: '2 100\n1 1 6\n4 2 1\n3 1',
  });
  expect([status, stdout]).toEqual([0, '261526302167771530515\n']);
  expect(stderr).toContain('more than 1,000,000 fish');
});

test.each([
  [['solve', '16236', 'bad.txt'], 'bad.txt: Line 3: 7 is not 0–6 or 9'],
  [['solve', '16236', 'missing.txt'], 'missing.txt: There is no such file'],
  [['solve', '16236', 'huge.txt'], 'longer than 1 MB'],
  [['solve', 'whale'], 'no problem called "whale"'],
  [['serve', '--port', 'x'], 'A port is a whole number'],
  [['swim'], "unknown command 'swim'"],
])('%j exits with 2 and names the cause', (args, cause) => {
  const cwd = folderWith({ 'bad.txt': '2\n9 1\n7 0', 'huge.txt': '1 '.repeat(600_000) });
  expect(runCli(args, { cwd })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('--mistake runs a wrong rule, and reports one that never ends', () => {
  const solveWith = (id, input) => runCli(['solve', '16236', '--mistake', id], { input });
  expect(solveWith('first-found', BOARD).stdout).toBe('8\n');
  expect(solveWith('waits-for-unreachable', '2\n1 3\n3 9')).toMatchObject({
    status: 0,
    stdout: 'never ends\n',
  });
  expect(solveWith('clockwise', BOARD)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('first-found'),
  });
});
