import { awaken, expect, open, test } from './fixtures.ts';

test.describe('in a Korean browser', () => {
  test.use({ locale: 'ko-KR' });
  test('the root leads to Korean', async ({ page }) => {
    await page.goto('');
    await expect(page).toHaveURL(/\/ko\/$/);
  });
});

test.describe('with JavaScript off', () => {
  test.use({ javaScriptEnabled: false });
  test('the root offers both languages', async ({ page }) => {
    await page.goto('');
    await expect(page.locator('main a')).toHaveCount(2);
    await page.locator('main a[hreflang=ko]').click();
    await expect(page).toHaveURL(/\/ko\/$/);
  });
});

for (const path of ['baby-shark/ties/', 'baby-shark/playground/']) {
  test(`switching language on ${path} keeps the page, the input and the step`, async ({ page }) => {
    const widget = await open(page, `en/${path}`);
    if (!(await widget.input.isVisible())) await widget.showInput();
    await widget.input.fill('3\n9 0 0\n0 0 0\n0 0 1\n');
    await widget.scrubber.fill('4');
    await page.getByRole('link', { name: '한국어' }).click();
    await page.waitForURL(new RegExp(`/ko/${path}`));
    await awaken(page);
    await expect(widget.root.getByLabel('입력', { exact: true })).toHaveValue(
      '3\n9 0 0\n0 0 0\n0 0 1\n',
    );
    await expect(widget.root.getByRole('status', { name: '정답', exact: true })).toHaveText('4');
    await expect(widget.root.getByRole('slider')).toHaveValue('4');
    await expect(widget.caption).toContainText(/[가-힣]/);
  });
}
