import { awaken, expect, goToScene, open, test } from './fixtures.ts';

const ticks = (page) => page.locator('#course a:has(.done[role=img]:not([hidden])) .label');

async function answerTies(page) {
  await open(page, 'en/baby-shark/ties/');
  const question = await goToScene(page, 'Your turn');
  await question.cell(3, 1).click();
  await expect(question.quiz).toContainText('Yes.');
}

test('two tabs add up their progress; the home page continues from it, and it can be reset', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  const puzzle = await open(other, 'en/wizard-shark/puzzles/');
  await answerTies(page);
  await puzzle.showInput();
  await puzzle.input.fill('1 1\n1 1 3\n4 1');
  for (const tab of [page, other]) {
    await expect(ticks(tab)).toHaveText(['Ties']);
    await expect(tab.locator('#course')).toContainText('✓ 1/3');
  }

  await open(page, 'en/');
  await page.getByRole('link', { name: 'Continue: Baby Shark · The meal' }).click();
  await page.locator('a[rel=next]').click();
  await expect(ticks(page)).toHaveText(['Ties', 'The meal']);

  page.on('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Lessons' }).click();
  await page.getByRole('button', { name: 'Reset progress' }).click();
  await expect(ticks(other)).toHaveCount(0);
  const solved = other.getByText('✓ Solved').filter({ visible: true });
  await expect(solved).toHaveCount(0);
  await puzzle.input.fill('1 1\n1 1 3\n4 1\n');
  await expect(solved).toHaveCount(1);
});

test('Continue leads through the exercises, the solution and the twists, to the end', async ({
  page,
}) => {
  async function readOnTo(next) {
    await page.locator('a[rel=next]').click();
    await open(page, 'en/');
    await page.getByRole('link', { name: `Continue: ${next}`, exact: true }).click();
    await awaken(page);
  }
  async function finish(goal) {
    const record = JSON.stringify({ v: 1, data: [goal] });
    await page.evaluate((text) => localStorage.setItem('shark-school:progress', text), record);
    await open(page, 'en/');
  }
  await open(page, 'en/baby-shark/cases/');
  await readOnTo('Baby Shark · Write it yourself · The queue (BFS)');
  await expect(page).toHaveURL(/write\/#queue$/);

  await finish('baby-shark/write/exam');
  await page.getByRole('link', { name: 'Continue: Baby Shark · Solution' }).click();
  await page.waitForURL(/solution/);
  await readOnTo('Baby Shark · Reading a statement');
  await readOnTo('Baby Shark · Twists');
  await readOnTo('Baby Shark · Night at the Aquarium');

  await finish('wizard-shark/twists/long-swim');
  await page.getByRole('link', { name: 'Continue: Where to go next' }).click();
  await expect(page.locator('article a[href*="acmicpc.net/problem"]')).toHaveCount(12);
});

const KEYS = [
  'progress',
  'theme',
  'code-language',
  'widget:baby-shark/ties/ties',
  'widget:baby-shark/playground',
  'program:baby-shark',
];
const fillWith = (value) =>
  `for (const key of ${JSON.stringify(KEYS)}) localStorage['shark-school:' + key] ??= ${JSON.stringify(value)}`;

for (const [name, script] of [
  [
    'denied',
    "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })",
  ],
  [
    'full',
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
  ],
  ['not JSON', fillWith('{oops')],
  ['the wrong shape', fillWith('{"v":1,"data":{"text":7,"at":[]}}')],
]) {
  test(`storage that is ${name} breaks nothing`, async ({ page }) => {
    await page.addInitScript(script);
    await answerTies(page);
    await page.getByRole('button', { name: 'Dark theme' }).click();
    const { input, answer } = await open(page, 'en/baby-shark/playground/');
    await input.fill('2\n9 1\n0 0');
    await expect(answer).toHaveText('1');
    await open(page, 'en/baby-shark/check/');
    await expect(page.locator('.cm-content')).toBeVisible();
  });
}

test('data from a newer version is left alone', async ({ page }) => {
  const newer = '{"v":2,"data":["baby-shark/board"]}';
  await page.addInitScript(fillWith(newer));
  await answerTies(page);
  await expect(ticks(page)).toHaveCount(0);
  expect(await page.evaluate(() => localStorage['shark-school:progress'])).toBe(newer);
});
