// Programs in many styles, with planted bugs. Each says in `#@` or `//@` comments what it really
// holds, so its true parting comes from running it with those on, and owes nothing to the checker.
import { afterAll, describe, expect, test } from 'vitest';
import { listCases } from '../../../src/checker/cases/suite.ts';
import { follow } from '../../../src/checker/follow/follow.ts';
import { shrinkFailure } from '../../../src/checker/shrink.ts';
import { testOn } from '../../../src/checker/testing.ts';
import { createAttempt } from '../../../src/checker/trial.ts';
import { boj } from '../../../src/judges/boj.ts';
import { getProblem } from '../../../src/problems/registry.ts';
import { printMoment } from '../../../src/problems/trace.ts';
import { findLanguageOf } from '../../../src/runtimes/uses.ts';
import { readPrograms } from '../../support/learners.ts';
import { prepare } from '../../support/runtimes.ts';
import { isExhaustive } from '../../support/scope.ts';

/** Some of the Python programs leave the printing to this. */
const NOTE = `
def note(role, value):
    if role in ("fish", "swum", "left"):
        counts = {}
        for *key, count in value:
            counts[tuple(key)] = counts.get(tuple(key), 0) + count
        value = sorted(item for item in counts.items() if item[1])
    print(role, tuple(value) if role == "shark" else value)
`;
const QUICK = ['baby_classes.py', 'wizard_cell_lists.java', 'baby_shift_sort.js'];

async function listNotes(language, source, input) {
  const noting = (language === 'python' ? NOTE : '') + source.replace(/(#|\/\/)@ /g, '');
  const { stdout } = await (await prepare(language, noting)).run(input);
  return stdout.trim().split('\n').slice(0, -1);
}

/** The meal or round of the first wrong note. Smell that we cannot see may count from its first effect. */
async function listTrueChapters({ problem, source, unedited }, language, input) {
  const notes = [
    await listNotes(language, unedited, input),
    await listNotes(language, source, input),
  ];
  const opens = (note, index) =>
    problem === '16236' ? index > 0 && note.startsWith('shark') : note.startsWith('swum');
  return [notes, notes.map((all) => all.filter((note) => !note.startsWith('smell')))].map(
    ([right, wrong]) => {
      const first = right.findIndex((note, index) => note !== wrong[index]);
      // A run that matches every note goes wrong at its end, which for Baby Shark is the last search.
      if (first < 0) return right.filter(opens).length + (problem === '16236');
      return right.slice(0, first + 1).filter(opens).length;
    },
  );
}

describe.each(isExhaustive ? ['styles', 'unseen'] : ['styles'])('%s', (folder) => {
  const all = readPrograms(`programs/${folder}`, 'bugs.jsonl');
  const bugs = isExhaustive
    ? all
    : QUICK.flatMap((file) => all.find((bug) => bug.file === file) ?? []);
  const tally = {};

  test.for(bugs)('$file is never placed wrongly: $name', async (bug) => {
    const [problem, language] = [getProblem(bug.problem), findLanguageOf(bug.file)];
    const program = await prepare(language, bug.source.replace(/^\s*(#|\/\/)@ .*\n/gm, ''));
    const setup = { ...program, problem, judge: boj };
    const attempt = createAttempt(setup);
    const { failed } = await testOn(problem, listCases(setup), attempt);
    const smallest = await shrinkFailure(problem, attempt, failed, 1000, () => false);
    const { partsAt, line } = (await follow(setup, smallest)) ?? {};
    // No note shows the starting size, so a bug in it gives its own chapter.
    const truth =
      'chapter' in bug ? [bug.chapter] : await listTrueChapters(bug, language, smallest.text);
    // Some programs note no smell, so for them its fault comes a round before any effect.
    if (bug.rule === 'smell' && !/@.*smell /.test(bug.source)) truth.push(truth[0] - 1);
    const isRight = truth.includes(partsAt?.chapter);
    const row = (tally[language] ??= { bugs: 0, placed: 0, wrongly: 0, withLine: 0 });
    row.bugs += 1;
    row.placed += isRight;
    row.wrongly += !!partsAt && !isRight;
    row.withLine += isRight && !!line;
    if (partsAt) expect(truth, printMoment(partsAt)).toContain(partsAt.chapter);
  });

  afterAll(() => {
    console.table(tally);
    for (const { bugs, placed } of Object.values(tally))
      expect(placed).toBeGreaterThanOrEqual(0.75 * bugs);
  });
});
