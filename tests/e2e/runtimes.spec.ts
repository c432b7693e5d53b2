import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { ALL_LANGUAGES } from '../../src/runtimes/languages.ts';
import { EXHAUSTIVE } from '../support/scope.ts';
import { openWithApi, runAll, test } from './runtime-driver.ts';
import { inputFor } from './runtime-programs/cases.ts';
import { PROGRAMS } from './runtime-programs/index.ts';

const PROBLEMS = { 'baby-shark': 16236, 'wizard-shark': 23290 };

/** Right programs, each with its problem's number. The course has none of its own in C. */
const referencesIn = (fileName) =>
  fileName === 'main.c'
    ? [['tests/programs/baby_table.c', PROBLEMS['baby-shark']]]
    : Object.entries(PROBLEMS).map(([slug, number]) => [
        `content/solutions/${slug}/${fileName}`,
        number,
      ]);

for (const { id: language, fileName } of ALL_LANGUAGES) {
  const { source, cases, refusals } = PROGRAMS[language];
  // One test a language, because starting its runtime takes seconds.
  test(
    `${language} runs contest programs`,
    language === 'js' ? {} : EXHAUSTIVE,
    async ({ runtimes: page }) => {
      test.slow();
      await test.step('idioms and endings', async () => {
        // The second case comes again, to show that the last one left the runtime working.
        const names = [...Object.keys(cases), Object.keys(cases)[1]];
        const outcomes = await runAll(page, language, source, names.map(inputFor));
        expect(outcomes).toHaveLength(names.length);
        names.forEach((name, index) => {
          const [, expected] = cases[name];
          expect
            .soft(outcomes[index], `${name}: ${outcomes[index].stderr}`)
            .toMatchObject(expected);
          expect.soft(outcomes[index].read, name).toEqual(expected.read);
        });
      });
      await test.step('reference programs', async () => {
        for (const [path, number] of referencesIn(fileName)) {
          const program = readFileSync(path, 'utf8');
          const lines = readFileSync(`tests/cases/${number}.jsonl`, 'utf8').trim().split('\n');
          const known = lines.slice(0, 40).map((line) => JSON.parse(line));
          const outcomes = await runAll(
            page,
            language,
            program,
            known.map(({ input }) => input),
          );
          expect(outcomes).toEqual(
            known.map(({ answer }) => ({ ending: 'finished', stdout: `${answer}\n`, stderr: '' })),
          );
        }
      });
      await test.step('refusals', async () => {
        for (const [program, message, isOurLimit] of refusals)
          expect
            .soft(await runAll(page, language, program))
            .toMatchObject({ ok: false, message: expect.stringMatching(message), isOurLimit });
      });
    },
  );
}

test("a program reaches neither the network nor the site's storage", async ({ runtimes: page }) => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response
      .writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/javascript' })
      .end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}/`;
  const attempts = [
    `fetch('${address}', { mode: 'no-cors' })`,
    `(0, eval)("import('${address}')")`,
    `{ const request = new XMLHttpRequest(); request.open('GET', '${address}', false); request.send(); }`,
    'indexedDB.open("drafts")',
    'caches.keys()',
    'navigator.storage.getDirectory()',
    'localStorage.length',
  ];
  try {
    await fetch(`${address}control`);
    const source = `await Promise.allSettled([${attempts.map((attempt) => `(async () => ${attempt})()`)}])
        .then((all) => { console.log(all.map((one) => one.status).join()); });`;
    const [{ stdout }] = await runAll(page, 'js', source, ['']);
    expect(stdout).toBe(`${attempts.map(() => 'rejected')}\n`);
    expect(requests).toEqual(['/control']);
  } finally {
    server.close();
  }
});

test('stopping rejects the pending run at once', async ({ runtimes: page }) => {
  const ending = await page.evaluate(async () => {
    const { program } = await window.compile('js', 'for (;;);');
    setTimeout(program.stop, 200);
    return program.run('', 600_000).catch((error) => error.name);
  });
  expect(ending).toBe('AbortError');
});

test('a download can be cancelled, can fail, and is kept once it succeeds', async ({ page }) => {
  await openWithApi(page);
  const load = (isCancelled = false) =>
    page.evaluate(async (isCancelled) => {
      const control = new AbortController();
      let progress = null;
      const onProgress = (...bytes) => (isCancelled ? control.abort() : (progress = bytes));
      const loading = window.api.loadRuntime(window.languages.js, {
        signal: control.signal,
        onProgress,
      });
      return loading.then(
        () => progress,
        (error) => error.reason ?? error.name,
      );
    }, isCancelled);
  const fetched = () =>
    page.evaluate(
      () =>
        performance.getEntriesByType('resource').filter(({ name }) => name.includes('/runtimes/'))
          .length,
    );
  expect(await fetched()).toBe(0);
  expect(await load(true)).toBe('AbortError');
  await page.route('**/runtimes/*.bin', (route) => route.fulfill({ status: 503 }));
  expect(await load()).toBe('server');
  await page.unrouteAll();
  const bytes = await page.evaluate(() => window.api.downloadBytes(window.languages.js));
  expect(await load()).toEqual([bytes, bytes]);
  expect(await load()).toBeNull();
});

test('a damaged copy of a download is replaced', async ({ page }) => {
  const readKept = () =>
    page.evaluate(async () => {
      const cache = await caches.open('shark-school:/');
      return Promise.all((await cache.matchAll()).map(async (one) => (await one.blob()).size));
    });
  await openWithApi(page);
  await runAll(page, 'js', '0');
  await expect.poll(readKept).toHaveLength(2);
  const whole = (await readKept()).sort();
  await page.evaluate(async () => {
    const cache = await caches.open('shark-school:/');
    for (const request of await cache.keys()) await cache.put(request, new Response('cut'));
  });
  await openWithApi(page);
  expect(await runAll(page, 'js', 'console.log(7)', [''])).toMatchObject([{ stdout: '7\n' }]);
  await expect.poll(async () => (await readKept()).sort()).toEqual(whole);
});

test('without WasmGC, Java says that the browser is too old', EXHAUSTIVE, async ({ page }) => {
  await openWithApi(page);
  // To such a browser, the compiler begins with a kind of type that it has never heard of.
  const unknownType = [...Buffer.from('\0asm'), 1, 0, 0, 0, 1, 2, 1, 0x01];
  await page.route('**/runtimes/teavm.*', (route) =>
    route.fulfill({ body: gzipSync(Buffer.from(unknownType)) }),
  );
  const reason = await page.evaluate(() =>
    window.compile('java', '').catch(({ reason }) => reason),
  );
  expect(reason).toBe('old-browser');
});
