import { chooseCode, openChecker } from './checking.ts';
import { expect, open, test } from './fixtures.ts';
import { readClipboard, withEachHand } from './hands.ts';
import { listPrograms } from '../../src/course/listings.ts';
import { boj } from '../../src/judges/boj.ts';
import { getProblem } from '../../src/problems/registry.ts';

const shown = (root) => root.locator('.listings > [data-in]:visible').first();

withEachHand(({ press }) => {
  test('the chosen language is remembered, and the whole program can be copied', async ({
    page,
  }) => {
    await open(page, 'en/baby-shark/eating/');
    await chooseCode(page, 'C++');
    await open(page, 'en/wizard-shark/solution/');
    await press(page.getByRole('button', { name: 'Copy', exact: true }));
    const { lines } = listPrograms(getProblem('wizard-shark'), boj, 'en').find(
      ({ label }) => label === 'C++',
    );
    expect(await readClipboard(page)).toBe(lines.map(({ text }) => `${text}\n`).join(''));
  });

  test('the acting line is lit and in view, in every language, straight after a change', async ({
    page,
  }) => {
    const { button, root, lit } = await open(page, 'en/wizard-shark/solution/');
    for (let step = 0; step < 3; step++) await press(button('Step forward'));
    for (const name of ['C++', 'Java', 'JavaScript', 'Python']) {
      await chooseCode(page, name);
      await root.scrollIntoViewIfNeeded();
      await expect(lit).toHaveText([/moved\[.*\+=/]);
      await expect(lit).toBeInViewport({ ratio: 0.9 });
    }
  });
});

test('the header, the check page and other tabs share one choice', async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, 'en/baby-shark/solution/');
  await expect(shown(other)).toHaveAttribute('data-in', 'python');
  const { button, write } = await openChecker(page);
  await chooseCode(page, 'Java');
  await expect(shown(other)).toHaveAttribute('data-in', 'java');
  await expect(button('Java')).toHaveAttribute('aria-pressed', 'true');
  await button('C').click();
  await expect(other.locator('header select')).toHaveValue('cpp');
  await write('int main() {}');
  await chooseCode(page, 'Python');
  await expect(button('C')).toHaveAttribute('aria-pressed', 'true');
});

for (const [stored, listed] of [
  ['ts', 'python'],
  ['c', 'cpp'],
  ['js', 'js'],
]) {
  test(`a stored "${stored}" shows ${listed} before any script has loaded`, async ({ page }) => {
    await page.route('**/*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: 'await new Promise(() => {})' }),
    );
    await page.addInitScript(
      (data) => localStorage.setItem('shark-school:code-language', JSON.stringify({ v: 1, data })),
      stored,
    );
    await page.goto('en/baby-shark/solution/');
    await expect(shown(page)).toHaveAttribute('data-in', listed);
  });
}

test('Copy and a selection both give the program as shown, with Korean comments', async ({
  page,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, 'ko/baby-shark/solution/');
  const [{ lines }] = listPrograms(getProblem('baby-shark'), boj, 'ko');
  const program = lines.map(({ text }) => `${text}\n`).join('');
  expect(program).toMatch(/# 9는/);
  await page.locator('.code .copy:visible').click();
  expect(await readClipboard(page)).toBe(program);
  const selected = await page.locator('#whole-python code').evaluate((code) => {
    getSelection().selectAllChildren(code);
    return `${getSelection()}`;
  });
  expect(selected.trimEnd()).toBe(program.trimEnd());
});

test('on a phone, long lines wrap and blank ones keep their height', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, 'en/baby-shark/distance/');
  const listing = page.locator('#distance-python pre');
  expect(await listing.evaluate((pre) => pre.scrollWidth - pre.clientWidth)).toBe(0);
  const heightOf = async (text) =>
    (await listing.locator('.line', { hasText: text }).first().boundingBox()).height;
  const single = await heightOf('while queue:');
  expect(await heightOf(/^\s*$/)).toBeCloseTo(single, 0);
  expect(await heightOf('Stop once every cell')).toBeGreaterThan(1.5 * single);
});

test('every fix follows the chosen language', async ({ page }) => {
  await open(page, 'en/wizard-shark/mistakes/');
  await page.locator('#smell-short summary').click();
  await chooseCode(page, 'Java');
  await expect(shown(page.locator('#smell-short'))).toContainText('static void');
});
