import { expect, test } from 'vitest';
import { getProblem } from '../../../src/problems/registry.ts';
import { printMoment } from '../../../src/problems/trace.ts';
import { checkWith } from '../../support/checking.ts';
import { readPrograms } from '../../support/learners.ts';
import { sample } from '../../support/scope.ts';
import { startPython } from '../../support/python-runner.ts';

const PROGRAMS = readPrograms('programs', 'programs.jsonl');

/** Checks a program with a line added before its last, and without watching its variables. */
async function checkPrinting(name, line) {
  const { problem: number, source } = PROGRAMS.find((row) => row.name === name);
  const problem = getProblem(number);
  const run = startPython(source.replace(/^print/m, `    ${line}\nprint`));
  return checkWith(problem, run);
}

const FIRST_FOUND = 'first found, searching up, left, down, right';

test.each(
  sample(
    [
      [FIRST_FOUND, 'print("SHARK", sr, sc)', '1.path.0'],
      [FIRST_FOUND, 'print("SHARK", sr + 1, sc + 1, total)', '1.path.0'],
      ['backtracking clears an earlier mark', 'print("SHARK", sr, sc)', '1.choose.0'],
      ['copies replace the fish', 'print("SHARK", sr, sc, tank)', '2.appear.0'],
      [
        'copies replace the fish',
        'print("SHARK", sr, sc, *[cell.count(d) for row in tank for cell in row for d in range(8)])',
        '2.appear.0',
      ],
    ],
    4,
  ),
)('%s, with %s, parts at %s', async (name, line, moment) => {
  const { following, notes } = await checkPrinting(name, line);
  expect(printMoment(following.partsAt)).toBe(moment);
  expect(notes.map(({ message }) => message.key)).toEqual(['objection.print-lines']);
});

test('a line that prints something else places nothing', async () => {
  expect((await checkPrinting(FIRST_FOUND, 'print("SHARK", size, ate)')).following).toEqual({
    hasOddLines: true,
  });
});

test('a right program is refused until the line is removed', async () => {
  expect(await checkPrinting('right, queue', 'print("SHARK", sr, sc)')).toMatchObject({
    kind: 'refused',
    notes: [{ message: { key: 'objection.print-lines' } }],
  });
});

test('a program that is wrong on most inputs is still followed', async () => {
  const { unedited } = PROGRAMS.find((row) => row.name === FIRST_FOUND);
  const source = unedited
    .replace('0 <= nr', '0 < nr')
    .replace(/^print/m, '    print("SHARK", sr, sc)\nprint');
  const { following } = await checkWith(getProblem('16236'), startPython(source));
  expect(following.parting.sentences[0].key).toBe('follow.baby.stops');
});
