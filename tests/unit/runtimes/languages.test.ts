import { readdirSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { expect, test } from 'vitest';
import { recogniseLanguage } from '../../../src/runtimes/languages.ts';

const IDS = { '.py': 'python', '.cpp': 'cpp', '.c': 'c', '.java': 'java', '.js': 'js' };
/** These are plain C, submitted as C++. */
const ONLY_C = /(baby_c_array_queue|wizard_cellstruct)\.cpp$/;
const FILES = ['tests/programs', 'content/solutions']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
  .filter((path) => extname(path) in IDS && !path.includes('/methods.'));

test('every program that we have is recognised as its own language', () => {
  const found = FILES.map((path) => [path, recogniseLanguage(readFileSync(path, 'utf8'))?.id]);
  expect(found).toEqual(FILES.map((path) => [path, ONLY_C.test(path) ? 'c' : IDS[extname(path)]]));
});

test.each(['', 'x = 1', 'import os\nconsole.log(1)'])(
  '%j is not plainly any language',
  (source) => {
    expect(recogniseLanguage(source)).toBeUndefined();
  },
);
