import { gzipSync } from 'node:zlib';
import { COURSE } from '../../src/course/course.ts';
import { LANGUAGES } from '../../src/i18n/catalog.ts';
import { ALL_LESSONS } from '../support/lessons.ts';
import { sample } from '../support/scope.ts';
import { expect, findViolations, open, test } from './fixtures.ts';

const BUDGET = 75_000;
const OTHER_PROBLEM = { 'baby-shark': /wizard\.step/, 'wizard-shark': /baby\.step/ };
const PAGES = LANGUAGES.flatMap((language) =>
  COURSE.map((path) => `${language}/${path}${path && '/'}`),
);

/** Of all the script, style and strings that a lesson has brought. */
async function expectLight(page, path, responses) {
  const [language, slug] = path.split('/');
  const files = responses.filter((one) =>
    ['script', 'stylesheet'].includes(one.request().resourceType()),
  );
  const inline = await page.locator('script:not([src]), style').allTextContents();
  const code = [inline.join(''), ...(await Promise.all(files.map((one) => one.text())))];
  const weight = code.reduce((total, text) => total + gzipSync(text).length, 0);
  test.info().annotations.push({ type: 'weight', description: `${path} ${weight}` });
  expect(weight).toBeLessThanOrEqual(BUDGET);
  expect(code.join('').match(OTHER_PROBLEM[slug])).toBeNull();
  expect(code.join('').match(/pyodide|CodeMirror|pagefind/i)).toBeNull();
  expect(/[가-힣]{2,8} [가-힣]/.test(code.join(''))).toBe(language === 'ko');
}

for (const path of sample([...PAGES, '404.html'], 9)) {
  test(`${path} is light, has a strict CSP, passes axe in both themes and fits 360 px`, async ({
    page,
  }) => {
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await open(page, path);
    if (ALL_LESSONS.some((lesson) => path.includes(lesson)))
      await expectLight(page, path, responses);
    expect(await findViolations(page)).toEqual([]);
    await expect(page.locator('meta[http-equiv=content-security-policy]')).toHaveAttribute(
      'content',
      /^default-src 'self';.*script-src 'self' 'wasm-unsafe-eval'( 'sha256-\S+')+;/,
    );
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme: 'dark' });
    expect(await findViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

test('both problems share the site’s style sheets', async ({ request }) => {
  const sheetsOf = async (path) =>
    (await (await request.get(path)).text()).match(/_astro\/[^"]+\.css/g);
  const sheets = await sheetsOf('en/baby-shark/ties/');
  expect(sheets).not.toBeNull();
  expect(await sheetsOf('en/wizard-shark/ties/')).toEqual(sheets);
});

for (const slug of ['baby-shark', 'wizard-shark']) {
  test(`the ${slug} playground passes axe with everything open`, async ({ page }) => {
    const { button, input, scrubber } = await open(page, `en/${slug}/playground/`);
    await page.getByRole('button', { name: 'Ask me first' }).click();
    await page.getByText('Show the state as text').click();
    await page.getByLabel('Step by').selectOption('fine');
    await scrubber.fill('20');
    await button('Edit').click();
    await input.fill('x');
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      expect(await findViolations(page)).toEqual([]);
    }
  });
}

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });
  test('every lesson shows its prose, board and code', async ({ page }) => {
    for (const lesson of sample(ALL_LESSONS, 5)) {
      await page.goto(`en/${lesson}`);
      await expect(page.locator('.rule')).toBeVisible();
      await expect(page.locator('.scene .still').first()).toBeVisible();
      await expect(page.locator('.scene .listings pre:visible').first()).toContainText(/def |=/);
    }
  });
});
