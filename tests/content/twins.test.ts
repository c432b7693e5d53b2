import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COURSE } from '../../src/course/course.ts';
import { readProjectFile } from '../../src/course/files.ts';

function readPage(language, path) {
  const page = `content/${language}/${path}`;
  return readProjectFile(existsSync(`${page}.mdx`) ? `${page}.mdx` : `${page}/index.mdx`);
}
/** Words inside a sentence may change places; everything else must keep its order. */
const embeds = (page) => page.match(/<(?!Term|Value|Route)[A-Z][^>]*>/g);
const figures = (page) => new Set(page.match(/<(Value|Route)[^>]*>/g));

test.each(COURSE)('the twin pages of /%s embed the same widgets and figures', (path) => {
  const [english, korean] = [readPage('en', path), readPage('ko', path)];
  expect(embeds(korean)).toEqual(embeds(english));
  expect(figures(korean)).toEqual(figures(english));
  expect(korean).toMatch(/^description: .*[가-힣]/m);
  expect(korean).not.toMatch(/<Value[^>]*>(?:[은는이가을를과와]|으?로)(?![가-힣])/);
});
