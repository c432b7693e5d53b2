import { join } from 'node:path';
import { expect, test } from 'vitest';
import { solveFiles } from '../../../src/cli/solve.ts';
import { UsageError } from '../../../src/cli/usage-error.ts';
import { getProblem } from '../../../src/problems/registry.ts';
import { folderWith, runCli } from '../../support/cli.ts';
import { PASTED_INPUTS } from '../../support/inputs.ts';

test.each(['16236', '23290'])('solve %s answers every readable input', (problem) => {
  const rows = PASTED_INPUTS.filter((row) => row.problem === problem && row.answer !== undefined);
  const files = Object.fromEntries(rows.map(({ name, input }) => [name, input]));
  const { status, stdout, stderr } = runCli(['solve', problem, ...Object.keys(files)], {
    cwd: folderWith(files),
  });
  expect([status, stdout]).toEqual([0, rows.map(({ answer }) => `${answer}\n`).join('')]);
  expect(stderr.split('\n').filter(Boolean)).toEqual(
    rows.filter(({ says }) => says).map(({ says }) => expect.stringContaining(says)),
  );
});

// A refusal ends the run, and a process for each is slow, so these call the command's handler.
test.each(PASTED_INPUTS.filter(({ refuse }) => refuse))(
  'solve $problem refuses: $name',
  async ({ problem, input, line, says }) => {
    const file = join(folderWith({ input }), 'input');
    const error = await solveFiles(getProblem(problem), [file], {}).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toContain(says);
    expect(error.message.match(/Line (\d+):/)?.[1]).toBe(line?.toString());
  },
);
