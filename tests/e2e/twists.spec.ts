import { readChanged } from '../../src/course/solutions.ts';
import { homeOf } from '../../src/problems/problem.ts';
import { TWISTS } from '../../src/problems/twists.ts';
import { CODE_LANGUAGES } from '../../src/runtimes/languages.ts';
import { readCases } from '../support/cases.ts';
import { EXHAUSTIVE, sample } from '../support/scope.ts';
import { openWorkspace } from './checking.ts';
import { expect, open, test } from './fixtures.ts';

const [PYTHON] = CODE_LANGUAGES;
const sit = (page, home, language) => openWorkspace(page, `en/${home}/`, language, 'Submit');

test('a sitting: samples, a bare verdict, the missed sentence, a pass, and what changed', async ({
  page,
}) => {
  const home = 'baby-shark/twists/round-sea';
  const { judge, editor, findings } = await sit(page, home);
  const [original, right] = ['boj', 'round-sea'].map((id) => readChanged('baby-shark', PYTHON, id));
  const change = page.locator('#change-round-sea-python');

  expect(await judge(original, 'Run the samples')).toBe('wrong-answer');
  await expect(findings).toContainText('1 0 3 9');
  await expect(findings).not.toContainText('original rule');

  expect(await judge(`${original}\n`)).toBe('wrong-answer');
  await expect(findings).not.toContainText('Expected');
  await page.getByRole('button', { name: 'Show me the counterexample' }).click();
  await expect(findings).toHaveAttribute('data-mistakes', 'original-rule');
  await expect(findings).toHaveAttribute('data-parts-at', /^1\./);
  await expect(findings).toContainText('A step up from row 1 arrives in row N');

  await page.getByRole('link', { name: 'Watch it' }).click();
  await expect(page).toHaveURL(/round-sea\/playground\/#v=1&mistake=original-rule/);
  await expect(page.locator('.caption')).toContainText('Here they part');
  await page.goBack();
  await expect(editor).toContainText('deque');

  expect(await judge(right, 'Run the samples')).toBe('passed');
  await expect(change).toBeHidden();
  expect(await judge(`${right}\n`)).toBe('passed');
  await expect(change).toContainText('(r + dr) % n');
  await expect(page.locator('#debrief output')).toHaveText(['5', '9']);

  await open(page, 'en/');
  await expect(page.locator('.stages').first()).toContainText(/Twists\s*1\/3/);
  await expect(page.getByRole('link', { name: 'Continue: Wizard Shark' })).toBeVisible();
});

test('paging past a twist does not count as passing it', async ({ page }) => {
  await open(page, 'en/wizard-shark/twists/');
  for (const next of ['high-ground', 'shy-copies']) {
    await page.locator('a[rel=next]').click();
    await page.waitForURL(`**/${next}/`);
  }
  await open(page, 'en/');
  await expect(page.getByRole('link', { name: /Continue: .* The Licence Exam/ })).toBeVisible();
});

for (const problem of TWISTS) {
  const { slug, twist } = problem;
  test(`${twist.id}'s playground gives its answers`, async ({ page }) => {
    const cases = sample(
      readCases('twists').filter((one) => one.twist === twist.id),
      8,
    );
    const { input, answer } = await open(page, `en/${homeOf(problem)}/playground/`);
    for (const one of cases) {
      await input.fill(one.input);
      await expect(answer).toHaveText(one.answer);
    }
  });

  test(`${twist.id} can be passed in every language`, EXHAUSTIVE, async ({ page }) => {
    test.slow();
    for (const code of CODE_LANGUAGES) {
      const { judge } = await sit(page, homeOf(problem), code.label);
      expect(await judge(readChanged(slug, code, twist.id)), code.id).toBe('passed');
    }
  });
}
