import lighthouse from 'lighthouse';
import { launch } from 'puppeteer-core';
import { findChromium } from '../browser.ts';

const PAGES = [
  'en/',
  'en/baby-shark/ties/',
  'ko/wizard-shark/ties/',
  'en/baby-shark/playground/',
  'ko/wizard-shark/playground/',
];
const RUNS = 5;
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

export async function benchLighthouse(site: string): Promise<void> {
  // Chromium refuses to start as root with its sandbox on.
  const args = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const browser = await launch({ executablePath: findChromium(), args });
  const port = Number(new URL(browser.wsEndpoint()).port);
  const rows = [];
  for (const page of PAGES) {
    const reports = [];
    for (let run = 0; run < RUNS; run++)
      reports.push((await lighthouse(site + page, { port, onlyCategories: CATEGORIES }))?.lhr);
    // Scores vary from run to run, so the middle one is reported.
    reports.sort(
      (a, b) => (a?.categories.performance.score ?? 0) - (b?.categories.performance.score ?? 0),
    );
    const report = reports[Math.floor(RUNS / 2)];
    const scores = CATEGORIES.map((name) => [
      name,
      Math.round((report?.categories[name].score ?? 0) * 100),
    ]);
    const audit = (name: string): number => Number(report?.audits[name].numericValue?.toFixed(3));
    rows.push({
      page,
      ...Object.fromEntries(scores),
      shift: audit('cumulative-layout-shift'),
      'blocking ms': audit('total-blocking-time'),
      'CPU index': report?.environment.benchmarkIndex,
      'LCP ms': audit('largest-contentful-paint'),
    });
  }
  console.table(rows);
  await browser.close();
}
