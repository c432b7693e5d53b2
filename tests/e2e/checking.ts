import { expect, open } from './fixtures.ts';

export const PATIENTLY = { timeout: 180_000 };

export const chooseCode = (page, label) => page.locator('header select').selectOption({ label });

/** Opens a page that runs the reader's code, and returns its parts. */
export async function openWorkspace(page, path, language, start) {
  const widget = await open(page, path);
  if (language)
    await (path.includes('/check/') ? widget.button(language).click() : chooseCode(page, language));
  const editor = page.locator('.cm-content');
  const findings = page.locator('.findings');
  async function write(source) {
    await editor.press('ControlOrMeta+a');
    await page.keyboard.insertText(source);
  }
  async function submit(source, button = start) {
    await write(source);
    await page.getByRole('button', { name: button, exact: true }).click();
  }
  async function awaitVerdict() {
    await expect(page.locator('.findings[data-verdict][aria-busy=false]')).toBeAttached(PATIENTLY);
    return findings.getAttribute('data-verdict');
  }
  return {
    ...widget,
    editor,
    findings,
    marked: page.locator('.cm-line[aria-current]'),
    write,
    submit,
    awaitVerdict,
    judge: (source, button) => submit(source, button).then(awaitVerdict),
  };
}

export const openChecker = (page, language, slug = 'baby-shark') =>
  openWorkspace(page, `en/${slug}/check/`, language, 'Check my solution');
