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
  'backtracking clears an earlier mark': { partsAt: /\.choose\./ },
  'a fish that moves on its last try also stays': { partsAt: /\.swim\./ },
  'copies replace the fish': { partsAt: /\.appear\./ },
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
          await expect(findings).toHaveAttribute('data-mistakes', mistakes.join(' '));
          await expect(findings).not.toContainText(/our limit|answer is right/);
          if (text) await expect(findings).toContainText(text);
          if (line) await expect(marked).toHaveText(line);
          if (partsAt) await expect(findings).toHaveAttribute('data-parts-at', partsAt);
        });
      }
    });
  }
}
