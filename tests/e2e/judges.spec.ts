// Every row of tests/programs/judges.jsonl, and our own solutions, on the page.
import { readChanged } from '../../src/course/solutions.ts';
import { JUDGES } from '../../src/judges/registry.ts';
import { PROBLEMS } from '../../src/problems/registry.ts';
import { ALL_LANGUAGES } from '../../src/runtimes/languages.ts';
import { readPrograms } from '../support/learners.ts';
import { EXHAUSTIVE } from '../support/scope.ts';
import { openChecker, PATIENTLY } from './checking.ts';
import { expect, open, test } from './fixtures.ts';

const ROWS = readPrograms('programs', 'judges.jsonl');
const sourceOf = (name) => ROWS.find((row) => row.name === name).source;
const chooseJudge = (page, id) => page.getByRole('combobox', { name: 'Judge' }).selectOption(id);

/** What each row's `should` comes to, and the verdict where the row allows two. */
const TOLD = {
  'the answer is not reset': { text: /not reset/, input: /^2\n2\n(\d \d\n){2}2\n/ },
  'smell is not reset': { text: /not reset/, input: /^2\n1 [12]\n.{5}\n.{3}\n1 [12]\n/ },
  'Main where Solution is wanted': { text: /Main to Solution/, line: /class Main/ },
  'a package, and a class of its own name': {
    text: /answers are right.*package line\. Line 1.*BabyHeap to Main\. Line \d/s,
  },
  'overrides nothing': { text: /does not override/, line: /@Override/ },
  'reads input.txt': { line: /open\("input.txt"\)/ },
  'answers into routes.txt': { verdict: 'refused', line: /routes.txt/ },
  'logs into routes.txt': { text: /answers are right/, line: /routes.txt/ },
  'SHARK lines left in': { line: /SHARK/ },
  'List is never imported': { line: /List\[tuple\]/ },
  'tunes PyPy': { verdict: 'passed', text: /submit it as PyPy/ },
  'C++20 ranges': { verdict: 'refused', line: /ranges::sort/ },
  'packs a key into a long': { verdict: 'passed' },
  'spreads every fish into push': { verdict: 'passed' },
  'a debug print after the answer': { text: /Remove the debug prints/, line: /print\("size"/ },
  'pauses before it ends': { text: /Remove that line/, line: /system/ },
};

for (const code of ALL_LANGUAGES) {
  for (const { slug, number } of PROBLEMS) {
    const rows = ROWS.filter((row) => row.language === code.id && row.problem === `${number}`);
    if (!code.exercises) continue;
    test(`judges of ${code.label} for ${slug}`, EXHAUSTIVE, async ({ page }) => {
      test.setTimeout(900_000);
      const { judge, findings, marked } = await openChecker(page, code.label, slug);
      for (const row of rows) {
        await chooseJudge(page, row.judge);
        const { verdict, text, line, input } = TOLD[row.name] ?? {};
        expect
          .soft(verdict ? [verdict] : row.verdicts, row.name)
          .toContain(await judge(row.source));
        await expect.soft(findings).toHaveAttribute('data-mistakes', row.mistakes?.join(' ') ?? '');
        if (text) await expect.soft(findings).toContainText(text);
        if (line) await expect.soft(marked).toHaveText(line);
        if (input) expect.soft(await findings.locator('pre').first().textContent()).toMatch(input);
      }
      for (const { id, languages } of JUDGES) {
        await chooseJudge(page, id);
        const verdict = await judge(readChanged(slug, code, languages[code.id] ? id : 'boj'));
        expect.soft(verdict, `ours on ${id}`).toBe(languages[code.id] ? 'passed' : 'refused');
      }
    });
  }
}

test('a program in another form is blamed for nothing, and one press checks it there', async ({
  page,
}) => {
  const js = ALL_LANGUAGES.find(({ id }) => id === 'js');
  const { judge, findings, button, marked } = await openChecker(page, js.label, 'wizard-shark');
  const source = readChanged('wizard-shark', js, 'codetree');
  for (const start of ['Run on my input', 'Check my solution']) {
    expect(await judge(source, start)).toBe('refused');
    await expect(findings).toHaveText(
      /^Your program reads its input in Codetree’s form[^.]*\.\s*Switch to Codetree$/,
    );
  }
  await expect(marked).toHaveCount(0);
  await button('Switch to Codetree').click();
  await expect(findings).toHaveAttribute('data-verdict', 'passed', PATIENTLY);

  await page.goto('en/wizard-shark/solution/');
  await expect(page.getByRole('combobox', { name: 'Judge' })).toHaveValue('codetree');
  await expect(page.locator('.code [data-on]:visible pre:visible')).toContainText(
    '(d + turns) % 8',
  );
});

test('in Python, the variable that is not reset is named', EXHAUSTIVE, async ({ page }) => {
  const { judge, findings } = await openChecker(page, 'Python', 'wizard-shark');
  await chooseJudge(page, 'swea');
  const clearing = 'smell = [[0] * 4 for _ in range(4)]\n';
  const source = readChanged('wizard-shark', ALL_LANGUAGES[0], 'swea');
  expect(await judge(clearing + source.replace(`    ${clearing}`, ''))).toBe('wrong-answer');
  await expect(findings).toContainText('what the last one left in smell.');
});

test(
  'a file that is only looked for, or C++20, passes on Baekjoon',
  EXHAUSTIVE,
  async ({ page }) => {
    const { judge, findings, button } = await openChecker(page, 'C++');
    const { unedited } = ROWS.find(({ name }) => name === 'C++20 ranges');
    const source = unedited
      .replace('sort(food.begin(), food.end(), before)', 'ranges::sort(food, before)')
      .replace(
        '    solve();',
        'if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin);\nsolve();',
      );
    expect(await judge(source)).toBe('passed');
    await expect(findings).toContainText('submit it as C++20');
    expect(await judge(sourceOf('right, many cases'))).toBe('refused');
    await expect(button('Switch to SW Expert Academy')).toBeVisible();
  },
);

test('the playground reads any form, and without line breaks prefers the chosen one', async ({
  page,
}) => {
  const { input, answer, root } = await open(page, 'en/wizard-shark/playground/');
  await input.fill('3 3\n3 1\n1 1 6\n4 2 3\n2 2 1\n');
  await expect(answer).toContainText('10');
  await expect(root).toContainText('read in Codetree’s form');
  await input.fill('1 1 1 1 4 4 4');
  await expect(root).toContainText('read as Baekjoon would');
  await chooseJudge(page, 'codetree');
  await expect(root).toContainText('read as Codetree would');
});
