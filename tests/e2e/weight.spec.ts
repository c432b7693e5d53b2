import { gzipSync } from 'node:zlib';
import { LESSONS } from '../support/lessons.ts';
import { expect, open, test } from './fixtures.ts';

const BUDGET = 30_000;
const OTHER_PROBLEM = { 'baby-shark': /wizard\.|\.tank/, 'wizard-shark': /baby\.|\.sea\b/ };

/** Every script and style sheet that a page has fetched, once its widgets have been used. */
async function loadCode(page, path) {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  const { button, scrubber } = await open(page, path);
  await scrubber.fill('1');
  await button('Edit').click();
  const files = responses.filter(
    (response) => !['document', 'image', 'other'].includes(response.request().resourceType()),
  );
  return Promise.all(files.map((response) => response.text()));
}

for (const slug of Object.keys(OTHER_PROBLEM)) {
  test(`every ${slug} lesson loads at most 30 kB of gzipped code, for its own problem alone`, async ({
    context,
  }) => {
    const weights = [];
    for (const { rule } of LESSONS.filter((lesson) => lesson.slug === slug)) {
      const page = await context.newPage();
      const code = await loadCode(page, `en/${slug}/${rule}/`);
      weights.push(code.reduce((total, text) => total + gzipSync(text).length, 0));
      const everything = code.join('') + (await page.locator('#strings').textContent());
      expect(everything.match(OTHER_PROBLEM[slug])).toBeNull();
      expect(everything.match(/[가-힣]{2,8} [가-힣]|pyodide|CodeMirror|pagefind/i)).toBeNull();
      await page.close();
    }
    console.log(`${slug}: the heaviest lesson loads ${Math.max(...weights)} bytes`);
    expect(Math.max(...weights)).toBeLessThanOrEqual(BUDGET);
  });
}
