import { expect, open, PHONE, test } from './fixtures.ts';

test('Baby Shark: edit, then step through the frontier and the tie-break', async ({ page }) => {
  const widget = await open(page, 'en/baby-shark/playground/');
  await widget.input.fill('4\n0 9 0 1\n1 3 0 0\n0 0 0 0\n1 0 0 0');
  await expect(widget.answer).toHaveText('8');
  await widget.button('First step').click();
  for (const frontier of [['1,2'], ['1,1', '1,3'], ['1,4', '2,1', '2,3']]) {
    await widget.button('Step forward').click();
    await expect.poll(() => widget.cellsCalled('frontier')).toEqual(frontier);
  }
  expect(await widget.cellsCalled('nearest food')).toEqual(['1,4', '2,1']);
  await widget.button('Step forward').click();
  await expect(widget.caption).toContainText('(1,4) wins because row 1 is the highest');
  expect(await widget.cellsCalled('nearest food')).toEqual(['1,4']);
  await widget.button('Step back').click();
  await expect(widget.caption).toContainText('ends in a tie');
});

test('Wizard Shark: edit, then step to the winning route', async ({ page }) => {
  const widget = await open(page, 'en/wizard-shark/playground/');
  await widget.input.fill('1 1\n3 4 1\n2 1');
  await widget.button('First step').click();
  for (let step = 0; step < 6; step++) await widget.button('Step forward').click();
  const routes = widget.root.getByRole('toolbar', { name: 'The 64 routes' });
  await expect(routes.getByRole('button')).toHaveCount(64);
  const namesOf = (name) =>
    routes.getByRole('button', { name }).evaluateAll((some) => some.map((one) => one.ariaLabel));
  expect(await namesOf('winner')).toEqual(['344 1 caught, winner']);
  expect(await namesOf('best catch')).toEqual([
    '434 1 caught, best catch',
    '443 1 caught, best catch',
  ]);
  await expect(widget.caption).toContainText('344 beats the next one, 434, at digit 1');

  const drawn = widget.root.locator('[data-route]');
  await expect(drawn).toHaveAttribute('data-route', '344');
  await routes.getByRole('button', { name: '131' }).hover();
  await expect(drawn).toHaveAttribute('data-route', '131');
  await routes.getByRole('button', { name: '111, ruled out' }).focus();
  await page.keyboard.press('ArrowRight');
  await expect(drawn).toHaveAttribute('data-route', '112');
});

test('invalid input keeps the text and the last picture, and says what to fix', async ({
  page,
}) => {
  const widget = await open(page, 'en/baby-shark/playground/');
  await widget.input.fill('2\n9 1\n0 0');
  await widget.input.fill('2\n9 1\n<b>7</b> 0');
  await expect(widget.root.locator('.refusal')).toContainText(
    'Line 3: “<b>7</b>” is not a number.',
  );
  await expect(widget.input).toHaveValue('2\n9 1\n<b>7</b> 0');
  await expect(widget.root.getByRole('gridcell')).toHaveCount(4);
  await expect(widget.answer).toHaveText('1');
});

test('play runs to the end; the scrubber and stepping by meal move through the run', async ({
  page,
}) => {
  const widget = await open(page, 'en/baby-shark/meal/');
  await widget.root.getByLabel('Speed').selectOption('16');
  await widget.button('Play').click();
  await expect(widget.caption).toContainText('the answer is 6');
  await expect(widget.button('Play')).toBeVisible();
  await widget.scrubber.fill('0');
  await widget.root.getByLabel('Step by').selectOption('By meal');
  await widget.button('Step forward').click();
  await expect(widget.caption).toContainText('0 + 2 = 2');
  await widget.button('Reset').click();
  await expect(widget.caption).toContainText('The shortest way to (1,3)');
});

test('huge counts are exact, and a huge board gets its answer alone', async ({ page }) => {
  let widget = await open(page, 'en/wizard-shark/playground/');
  await widget.input.fill('2 100\n1 1 6\n4 2 1\n3 1');
  await expect(widget.answer).toHaveText('261526302167771530515');
  await widget.button('Last step').click();
  await expect(widget.root.locator('.stats dd')).toHaveText('2e20');
  await widget.root.getByText('Exact counts').click();
  await expect(widget.root.locator('.stats dd')).toHaveText('261526302167771530515');

  widget = await open(page, 'en/baby-shark/playground/');
  await widget.input.fill(`60 9 ${'0 '.repeat(3598)} 1`);
  await expect(widget.answer).toHaveText('118');
  await expect(widget.root).toContainText('too big to draw');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  for (const path of ['en/baby-shark/', 'en/wizard-shark/', 'ko/baby-shark/', 'ko/wizard-shark/']) {
    test(`${path}: the controls hold still and share a screen with the board`, async ({ page }) => {
      const widget = await open(page, path);
      const layouts = new Set();
      for (let step = 0; step < 28; step++) {
        await widget.root.getByRole('slider').fill(`${step}`);
        const tops = await widget.root.evaluate((root) =>
          ['.transport', '.toolbar'].map((part) => root.querySelector(part).offsetTop),
        );
        layouts.add(tops.join());
      }
      expect(layouts.size).toBe(1);
      const [board, caption] = [
        await widget.root.locator('.board').boundingBox(),
        await widget.caption.boundingBox(),
      ];
      expect(caption.y + caption.height - board.y).toBeLessThan(600);
    });
  }
});
