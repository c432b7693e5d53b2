import { EXHAUSTIVE } from '../support/scope.ts';
import { unzipSync } from 'fflate';
import { readProjectFile } from '../../src/course/files.ts';
import { ALL_LANGUAGES } from '../../src/runtimes/languages.ts';
import { readPrograms } from '../support/learners.ts';
import { openChecker, PATIENTLY } from './checking.ts';
import { awaken, expect, findViolations, open, PHONE, test } from './fixtures.ts';
import { PROGRAMS } from './runtime-programs/index.ts';

for (const { id, label, fileName } of ALL_LANGUAGES) {
  const { endless, refusals } = PROGRAMS[id];
  const [broken] = refusals.find(([, , isOurLimit]) => !isOurLimit);
  test(`${label}: a compile error, an endless loop, a right program, then a wrong one`, async ({
    page,
  }) => {
    const { submit, findings } = await openChecker(page, label);
    const right =
      id === 'c'
        ? readProjectFile('tests/programs/baby_table.c')
        : readProjectFile(`content/solutions/baby-shark/${fileName}`);
    await submit(broken);
    await expect(findings).toContainText('does not compile', PATIENTLY);
    await submit(endless, 'Run on my input');
    await expect(findings).toContainText('endless loop', PATIENTLY);
    await submit(right);
    await expect(findings).toContainText(/Passed all \d+ cases.*no proof/, PATIENTLY);

    await submit(right.replace(/(fish|\[c\]) < size/, '$1 <= size'));
    await expect(findings).toContainText('Eating a fish of equal size', PATIENTLY);
    await expect(findings.locator('pre')).toHaveText([/^2\n/, '0', '1']);
    await expect(findings.getByRole('link', { name: 'Read the lesson' })).toHaveAttribute(
      'href',
      '/en/baby-shark/eating/',
    );
    await findings.getByRole('link', { name: 'Watch it' }).click();
    await expect(page.locator('.side output')).toHaveText(['0', '1']);
  });
}

test('Python is chosen at first, and other languages are led to the command line', async ({
  page,
}) => {
  const { root } = await open(page, 'en/baby-shark/check/');
  const choices = root.getByRole('group', { name: 'Language' });
  await expect(choices.getByRole('button', { pressed: true })).toHaveText('Python');
  await choices.getByRole('link', { name: 'Another language' }).click();
  await expect(page.locator('#command-line')).toBeInViewport();
});

test('output stays text, and reading input.txt is warned about', async ({ page }) => {
  const { submit, findings } = await openChecker(page, 'JavaScript');
  await submit(
    "require('fs').readFileSync('input.txt'); console.log('<img src=x>', 14)",
    'Run on my input',
  );
  await expect(findings).toContainText('Remove the debug prints');
  await expect(findings).toContainText('Baekjoon has no such file');
  await expect(findings.locator('pre').last()).toHaveText('<img src=x> 14');
});

test('a check can be cancelled, and the draft outlasts the page', async ({ page }) => {
  const { submit, button, findings, editor } = await openChecker(page, 'JavaScript');
  await submit('for (;;);');
  await button('Cancel').click();
  await expect(findings).toHaveText('Cancelled.');
  await expect(button('Check my solution')).toBeFocused();
  await page.reload();
  await awaken(page);
  await expect(editor).toHaveText('for (;;);');
  await expect(button('JavaScript')).toHaveAttribute('aria-pressed', 'true');
});

test(
  'a runtime loads only when asked for, and a failed download can be retried',
  EXHAUSTIVE,
  async ({ page, faults }) => {
    let requests = 0;
    await page.route('**/runtimes/**', (route) => (requests++, route.abort()));
    const { submit, button, findings, root, input } = await openChecker(page, 'Python');
    await expect(root).toContainText('Runs as Python 3.14');
    await expect(root).toContainText(/downloads \d+\.\d MB/);
    expect(requests).toBe(0);
    await submit('print(14)', 'Run on my input');
    await expect(findings).toContainText('could not be downloaded');
    await page.unrouteAll();
    // The input of the moment, on which 14 is no longer right.
    await input.fill('2\n9 1\n0 0');
    await button('Try again').click();
    await expect(findings.locator('pre')).toHaveText([/^2\n9 1/, '1', '14'], PATIENTLY);
    expect(faults.splice(0).filter((fault) => !fault.includes('ERR_FAILED'))).toEqual([]);
  },
);

test('the page gives the command and the suite', async ({ page }) => {
  await openChecker(page);
  await expect(page.locator('#command-line')).toContainText('check baby-shark -- java Main');
  const link = await page
    .getByRole('link', { name: 'Download the test cases' })
    .getAttribute('href');
  const files = unzipSync(await (await page.request.get(link)).body());
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(['baby-shark/001.in', 'baby-shark/100.out']),
  );
});

const programCalled = (name) =>
  readPrograms('programs', 'programs.jsonl').find((row) => row.name === name).source;
const RIGHT_JS = readProjectFile('content/solutions/baby-shark/main.js');
const EATS_EQUAL = RIGHT_JS.replace('fish < size', 'fish <= size');

test(
  'a pass goes when the code changes; a failure stays pinned, and is tried first',
  EXHAUSTIVE,
  async ({ page }) => {
    const { judge, write, findings, button, awaitVerdict } = await openChecker(page, 'JavaScript');
    expect(await judge(RIGHT_JS)).toBe('passed');
    await write(EATS_EQUAL);
    await expect(findings).toBeEmpty();
    await button('Check my solution').click();
    expect(await awaitVerdict()).toBe('wrong-answer');
    const counterexample = await findings.locator('pre').first().textContent();

    await write(RIGHT_JS.replace('a[0] - b[0] || a[1] - b[1]', 'a[1] - b[1] || a[0] - b[0]'));
    await expect(findings).toContainText('You have changed the program');
    await expect(findings).not.toHaveAttribute('data-verdict');
    await expect(findings.locator('pre').first()).toHaveText(counterexample);
    await button('Check my solution').click();
    await expect(findings).toHaveAttribute('data-mistakes', 'column-first', PATIENTLY);
    await expect(findings).toContainText('That one is fixed; here is the next.');
  },
);

test(
  'the verdict outlasts Back, and my input a reload; a loaded runtime works offline',
  EXHAUSTIVE,
  async ({ page, context }) => {
    const { judge, findings, input } = await openChecker(page, 'JavaScript');
    await input.fill('2\n9 2\n0');
    await judge(EATS_EQUAL);
    await findings.getByRole('link', { name: 'Watch it' }).click();
    await page.waitForURL(/playground/);
    await page.goBack();
    await expect(findings).toHaveAttribute('data-mistakes', 'eats-equal');
    await page.reload();
    await awaken(page);
    await expect(input).toHaveValue('2\n9 2\n0');
    expect(await judge(`${EATS_EQUAL} `)).toBe('wrong-answer');
    await context.setOffline(true);
    expect(await judge(RIGHT_JS)).toBe('passed');
  },
);

test(
  'a time-out shows what was printed, and a wrong language is noticed',
  EXHAUSTIVE,
  async ({ page }) => {
    const { write, judge, findings, button, root } = await openChecker(page, 'C++');
    const source = "console.log('so far'); for (;;);";
    await write(source);
    await expect(root).toContainText('This looks like JavaScript.');
    await button('Switch to JavaScript').click();
    await expect(root).not.toContainText('This looks like');
    expect(await judge(source, 'Run on my input')).toBe('time-limit');
    await expect(findings.locator('pre').last()).toHaveText('so far');
  },
);

test('my input past the million fish has a notice', async ({ page }) => {
  const { input, root } = await openChecker(page, 'JavaScript', 'wizard-shark');
  await input.fill('4 100\n1 1 1\n1 2 3\n2 2 5\n3 3 7\n4 4');
  await expect(root.locator('.input-box .notice')).toContainText('1,000,000');
});

for (const [answer, told] of [
  [{ status: 404 }, 'The site has been updated'],
  [{ body: 'not gzip' }, 'The server did not send the runtime whole'],
]) {
  test(`"${told}" is not called a connection problem`, async ({ page, faults }) => {
    await page.route('**/runtimes/**', (route) => route.fulfill(answer));
    const { submit, findings } = await openChecker(page, 'JavaScript');
    await submit('0');
    await expect(findings).toContainText(told);
    expect(faults.splice(0).filter((fault) => !fault.includes('404'))).toEqual([]);
  });
}

test('a stalled download ends, and an old browser is told that it is old', async ({ page }) => {
  await page.clock.install();
  await page.route('**/runtimes/**', () => {});
  const { submit, findings } = await openChecker(page, 'JavaScript');
  await Promise.all([page.waitForRequest('**/runtimes/**'), submit('0')]);
  await page.clock.fastForward(30_000);
  await expect(findings).toContainText('The download has stalled');
  await page.evaluate(() => delete AbortSignal.any);
  await submit('1');
  await expect(findings).toContainText('This browser is too old');
});

test('where no variable shows the shark, the offered line does', EXHAUSTIVE, async ({ page }) => {
  const { judge, findings } = await openChecker(page, 'JavaScript');
  // Its probes cannot see into text.
  const hide = (code) => `eval(${JSON.stringify(code)})`;
  const source = RIGHT_JS.replace('fish <= size', 'fish <= size + 1');
  await judge(hide(source));
  await expect(findings).toHaveAttribute('data-mistakes', '');
  await expect(findings).not.toHaveAttribute('data-parts-at');
  const line = await findings.locator('.print-line code').textContent();
  await judge(hide(source.replace('    grow();', `    grow();\n${line}`)));
  await expect(findings).toHaveAttribute('data-parts-at', /^\d\.(path|stop)/);
  await expect(findings.getByRole('img')).toHaveCount(2);
  await expect(findings).toContainText('Remove them before you submit');
});

test(
  'C++ is stepped through on the board in use, with values as C++ writes them',
  EXHAUSTIVE,
  async ({ page }) => {
    const { judge, button, root, marked } = await openChecker(page, 'C++');
    await judge(programCalled('the shark starts at size 1'));
    await button('Step through my program').click();
    await expect(root.locator('.variables')).toContainText(
      ['Shark{.y = 2, .x = 2, .size = 1, .ate = 0}'],
      PATIENTLY,
    );
    await expect(marked).toContainText('shark = {i, j, 1, 0}');
    await expect(root.locator('.grid-variable', { hasText: 'sea' }).locator('.place')).toHaveText([
      ...'0109',
    ]);
  },
);

test.describe('on a phone', () => {
  test.use(PHONE);

  test(
    'the verdict is on screen, and the program can be stepped through with its line in view',
    EXHAUSTIVE,
    async ({ page }) => {
      const { judge, findings, button, marked, root } = await openChecker(page, 'Python');
      await judge(programCalled('first found, searching up, left, down, right'));
      await expect(findings.locator('.headline')).toBeInViewport({ ratio: 1 });
      await expect(findings.locator('pre').first()).toBeInViewport();
      await expect(findings).toContainText(
        'your shark (sr, sc, set on line 33) goes to (2,2); it should go to (1,3)',
      );

      const valueOf = (name) =>
        root
          .locator('.variables > div', { has: page.getByText(name, { exact: true }) })
          .locator('dd');
      await button('Step through my program').click();
      await expect(valueOf('sr')).toHaveText('1', PATIENTLY);
      await expect(marked).toHaveText(/d, sr, sc = found/);
      await expect(marked).toBeInViewport();
      await expect(valueOf('sea').locator('.place')).toHaveText([...'001010010']);
      await button('Line back').click();
      await expect(valueOf('sr')).toHaveText('0');
      await button('Meal forward').click();
      await expect(valueOf('total')).toHaveText('1');
      await button('Meal back').click();
      await expect(valueOf('total')).toHaveText('0');
      expect(await findViolations(page)).toEqual([]);

      await judge('n = int(input())\nrow = [0] * n\nrow[n] = 1\n');
      await button('Step through my program').click();
      await expect(valueOf('row')).toHaveText(/^\[0, 0/, PATIENTLY);
      await expect(marked).toHaveText('row[n] = 1');
    },
  );
});

test('a verdict that a reload cut short says so, and its fix opens unfolded', async ({ page }) => {
  const { submit, findings, button } = await openChecker(page, 'JavaScript');
  // Each run is slow, so that the diagnosis is still under way at the reload.
  await submit(`${EATS_EQUAL}\nif (n > 9) for (;;);`);
  await expect(findings).toContainText('Wrong answer', PATIENTLY);
  await page.waitForFunction(() => `${Object.values(sessionStorage)}`.includes('"isPartial":true'));
  await page.reload();
  await expect(findings).toContainText('This check was cut short');
  await expect(button('Try again')).toBeVisible();
  await submit(EATS_EQUAL);
  await findings.getByRole('link', { name: 'See the fix' }).click(PATIENTLY);
  await expect(page.locator('#eats-equal details').first()).toHaveAttribute('open');
});
