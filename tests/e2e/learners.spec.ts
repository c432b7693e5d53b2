// Every row of tests/programs/programs.jsonl, on the page as a reader would check it.
import { PROBLEMS } from '../../src/problems/registry.ts';
import { ALL_LANGUAGES } from '../../src/runtimes/languages.ts';
import { readPrograms } from '../support/learners.ts';
import { EXHAUSTIVE } from '../support/scope.ts';
import { openChecker } from './checking.ts';
import { expect, test } from './fixtures.ts';

/** What each row's `should` comes to. */
const TOLD = {
  'right, but indexes before its bounds test': {
    text: /Line 21 goes out of bounds/,
    line: /sea\[y\]\[x\] > size/,
  },
  'recursion without visited marks, JavaScript': { text: /no visited marks/ },
  'recursion without visited marks, C++': { text: /no visited marks/ },
  'mistyped import': { text: /Line 1.*no module collection\b/s, line: /^from collection / },
  'mistyped method': { text: /has no readFilesync/, line: /readFilesync/ },
  'first found, searching up, left, down, right': { text: /order up, left, down and right/ },
  'routes tried up, right, down, left': { text: /order up, right, down and left/ },
  'a mistake behind debug prints': { text: /Remove the debug prints/ },
  'debug prints, and always 0': { text: /Wrong answer/ },
  'gives up if any food is walled off': { mistakes: ['gives-up-early'] },
  'backtracking clears an earlier mark': {
    partsAt: /\.choose\./,
    text: /fish twice/,
    line: /top, route = got/,
  },
  'a fish that moves on its last try also stays': { partsAt: /\.swim\./ },
  'copies replace the fish': { partsAt: /\.appear\./ },
  'distance grows with every cell taken from the queue': {
    mistakes: ['distance-per-cell'],
    text: /gives \(.*\) the distance/,
    line: /steps\}/,
  },
  'marks are cleared in part only': {
    partsAt: /^2\./,
    text: /still marked from an earlier search/,
    line: /memset/,
  },
  'comparator skips the row when the column is smaller': { partsAt: /\.path\./ },
  'the meal count restarts at 1': { partsAt: /^4\.grow/, line: /ate = 1/ },
  "the eaten fish stays, as a fish of the shark's size": {
    partsAt: /^[3-9]\./,
    text: /there is no fish on|is still on/,
  },
  'fish that meet overwrite each other': { partsAt: /\.swim\./, line: /next\[nr\]\[nc\]\[nd\] =/ },
  'smell fades only where fish are': { partsAt: /\.fade\./, line: /smell\[r\]\[c\]--/ },
  'never enters the first row': { text: /never enters \(1,/, line: /r <= 0/ },
  'a diagonal in the direction table': {
    text: /gives \(\d,\d\) the distance (1; it should be 2|2; it should be 1)/,
    line: /heap.add/,
  },
  'the shark starts at size 1': { partsAt: /^0\.start/, line: /\{i, j, 1, 0\}/ },
  'a 9 is left on every eaten cell': { mistakes: ['eaten-is-wall'], partsAt: /./ },
  'two names for one table': { partsAt: /^2\./, line: /Arrays.fill\(cell, 0\)/ },
  'endless: the eaten fish is never removed': { partsAt: /^2\./, text: /still on/ },
  'misses a shark in the first column': { partsAt: /^0\.start/ },
};

const ROWS = readPrograms('programs', 'programs.jsonl');

// One page for each language, since starting its runtime is the slow part.
for (const { id, label } of ALL_LANGUAGES) {
  for (const problem of PROBLEMS) {
    const rows = ROWS.filter((row) => row.language === id && row.problem === `${problem.number}`);
    if (rows.length === 0) continue;
    test(`learners' ${label} for ${problem.slug}`, EXHAUSTIVE, async ({ page }) => {
      test.setTimeout(480_000);
      const { judge, findings, marked } = await openChecker(page, label, problem.slug);
      for (const row of rows) {
        await test.step(row.name, async () => {
          const { text, line, partsAt, mistakes = row.mistakes ?? [] } = TOLD[row.name] ?? {};
          expect(await judge(row.source)).toBe(row.verdict);
          await expect
            .soft(findings, row.name)
            .toHaveAttribute('data-mistakes', mistakes.join(' '));
          await expect.soft(findings, row.name).not.toContainText(/our limit|answer is right/);
          if (text) await expect.soft(findings, row.name).toContainText(text);
          if (row.mistakes) await expect.soft(marked, row.name).toHaveCount(1);
          if (line) await expect.soft(marked, row.name).toHaveText(line);
          if (partsAt)
            await expect.soft(findings, row.name).toHaveAttribute('data-parts-at', partsAt);
        });
      }
    });
  }
}
