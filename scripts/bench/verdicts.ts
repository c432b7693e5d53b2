import { chromium, type Page } from '@playwright/test';
import { makeWorkbook } from '../../src/course/exercises.ts';
import { assemble, readAnswer } from '../../src/course/workbook.ts';
import { babyShark } from '../../src/problems/baby-shark/index.ts';
import { CODE_LANGUAGES } from '../../src/runtimes/languages.ts';
import { findChromium } from '../browser.ts';
import { round } from './statistics.ts';

const FINISHED = '[data-verdict][aria-busy=false]';

/** Seconds until there is a verdict, then a parting if there is to be one, then nothing more. */
async function timeCheck(page: Page, source: string): Promise<number[]> {
  await page.locator('.cm-content').press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
  // A reader takes longer than this to edit, and meanwhile a fresh worker is made ready.
  await page.waitForTimeout(2000);
  const began = performance.now();
  await page.locator('.primary').click();
  const seconds = [];
  for (const selector of ['[data-verdict]', `[data-parts-at], ${FINISHED}`, FINISHED]) {
    await page.waitForFunction((one) => document.querySelector(one), selector, {
      timeout: 120_000,
    });
    seconds.push(round((performance.now() - began) / 1000));
  }
  return seconds;
}

const takeMedians = (runs: number[][]): number[] =>
  runs[0].map(
    (_, column) => runs.map((run) => run[column]).sort((a, b) => a - b)[runs.length >> 1],
  );

/** From the click to the counterexample, the parting and the whole diagnosis, and to a pass. */
async function timeChecks(page: Page, right: string): Promise<Record<string, number>> {
  const wrong = right.replace('fish < size', 'fish <= size');
  // The first check on a page also downloads and starts the runtime.
  const [cold] = await timeCheck(page, wrong);
  const warm = [];
  // A pass in between, so that no counterexample is remembered.
  for (let turn = 0; turn < 3; turn++)
    warm.push([...(await timeCheck(page, right)), ...(await timeCheck(page, wrong))]);
  const [, , pass, counterexample, parting, diagnosis] = takeMedians(warm);
  return { 'first counterexample': cold, counterexample, parting, diagnosis, pass };
}

export async function benchVerdicts(site: string): Promise<void> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const rows = [];
  for (const language of CODE_LANGUAGES) {
    const book = makeWorkbook(babyShark, language, 'en');
    const programs = {
      'check/': assemble(book, {}),
      'write/#eating': readAnswer(book, book.exercises.eating),
    };
    for (const [path, right] of Object.entries(programs)) {
      const page = await browser.newPage();
      await page.goto(`${site}en/baby-shark/${path}`, { waitUntil: 'networkidle' });
      await page.locator('header select').selectOption(language.id);
      rows.push({ language: language.label, path, ...(await timeChecks(page, right)) });
      await page.close();
    }
  }
  console.table(rows);
  await browser.close();
}
