import { EXHAUSTIVE } from '../support/scope.ts';
import { writeFileSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { makeWorkbook } from '../../src/course/exercises.ts';
import { readAnswer } from '../../src/course/workbook.ts';
import { getProblem } from '../../src/problems/registry.ts';
import { CODE_LANGUAGES } from '../../src/runtimes/languages.ts';
import { chooseCode, openWorkspace } from './checking.ts';
import { awaken, expect, findViolations, open, PHONE, test } from './fixtures.ts';

test.describe.configure({ timeout: 400_000 });

const openSteps = (page, path, language) => openWorkspace(page, path, language, 'Run my code');
const bookOf = (slug, id) =>
  makeWorkbook(
    getProblem(slug),
    CODE_LANGUAGES.find((one) => one.id === id),
    'en',
  );
const answerTo = (book, step) => readAnswer(book, book.exercises[step]);

test(
  'from the first step to a copied program that passes `check`',
  EXHAUSTIVE,
  async ({ page, context }, info) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const book = bookOf('baby-shark', 'js');
    await open(page, 'en/baby-shark/queue/');
    await page.getByRole('link', { name: 'Now write this part yourself' }).click();
    await page.waitForURL('**/write/#queue');
    const { judge, button, root, editor } = await openSteps(page, page.url(), 'JavaScript');
    for (const [step, { stub }] of Object.entries(book.exercises)) {
      await expect(page).toHaveURL(new RegExp(`#${step}$`));
      await expect(editor).toContainText(stub.split('\n')[0]);
      expect(await judge(`${answerTo(book, step)} // mine: ${step}`)).toBe('passed');
      await root.getByRole('link', { name: /^Next/ }).click();
    }
    await expect(root).toContainText('All 8 steps are your own code');
    await expect(page.locator('#course [aria-current]')).toContainText('✓ 9/10');
    await button('Copy my program').click();
    const program = await page.evaluate(() => navigator.clipboard.readText());
    expect(program.match(/mine: /g)).toHaveLength(8);
    writeFileSync(info.outputPath('main.cjs'), program);
    const command = [
      'src/cli/main.ts',
      'check',
      '16236',
      '--',
      'node',
      info.outputPath('main.cjs'),
    ];
    expect(
      spawnSync(process.execPath, command, { encoding: 'utf8', env: { PATH: process.env.PATH } })
        .stdout,
    ).toMatch(/^Passed all/);

    await root.getByRole('link', { name: 'Open it in the checker' }).click();
    await expect(page.locator('.cm-content')).toContainText('mine: board');
    await page.goto('en/');
    await expect(page.locator('[data-continue]')).toHaveAttribute(
      'href',
      /baby-shark\/write\/#exam$/,
    );
  },
);

test('on a wide screen the editor stands beside the task', async ({ page }) => {
  await openSteps(page, 'en/baby-shark/write/#queue');
  const [task, editor] = await Promise.all(
    ['.brief', '.code-box'].map((part) => page.locator(part).boundingBox()),
  );
  expect(editor.x).toBeGreaterThan(task.x + task.width);
});

for (const { id, label } of CODE_LANGUAGES) {
  test(`${label}: a wrong step is named and drawn, and errors give the reader's own line`, async ({
    page,
  }) => {
    const answer = answerTo(bookOf('wizard-shark', id), 'turn');
    const { judge, findings, marked } = await openSteps(page, 'en/wizard-shark/write/#turn', label);
    expect(await judge(answer.replace('d - turns', 'd + turns'))).toBe('wrong-answer');
    await expect(findings).toHaveAttribute('data-mistakes', 'clockwise');
    await expect(findings).toHaveAttribute('data-parts-at', '1.swim.0');
    await expect(findings.getByRole('img')).toHaveCount(2);
    await expect(findings.locator('.lessons a')).toHaveText(['Turn']);

    expect(await judge(answer.replace('d - turns', 'd - turnz'))).toMatch(/crash|compile-error/);
    await expect(findings).toContainText('Line 4');
    await expect(marked).toContainText('turnz');
    expect(await judge(answer.replace('d - turns', 'd -* turns)'))).toBe('compile-error');
    await expect(findings).toContainText('Line 4');
  });
}

test('slips that only a step allows are explained', EXHAUSTIVE, async ({ page }) => {
  const { judge, findings, root } = await openSteps(page, 'en/baby-shark/write/#meal');
  const book = bookOf('baby-shark', 'python');
  await judge(answerTo(book, 'meal').replace('shark_r, shark_c, seconds', 'seconds'));
  await expect(findings).toContainText('assigns to shark_r without declaring it global');
  await root.getByRole('link', { name: '9 Stopping' }).click();
  await expect(page.locator('.cm-content')).toContainText('hunt');
  await judge(answerTo(book, 'stopping').replace('return seconds', 'return print(seconds)'));
  await expect(findings).toContainText('Your function returns nothing');
});

test('work is kept for each step and language, and Back goes to the last step', async ({
  page,
}) => {
  const { write, editor, root } = await openSteps(page, 'en/baby-shark/write/#distance');
  await expect(editor).toContainText('def find_food():');
  await expect(root.locator('.names')).toContainText('can_pass(fish)');
  await write('python distance');
  await chooseCode(page, 'C++');
  await expect(root.locator('.names')).toContainText('canPass(fish, size)');
  await expect(root.getByText('put the distance in').first()).toBeVisible();
  await write('cpp distance');
  await root.getByRole('link', { name: '6 Ties' }).click();
  await expect(editor).toContainText('breakTie');
  await page.goBack();
  await page.reload();
  await awaken(page);
  await expect(editor).toHaveText('cpp distance');
  await chooseCode(page, 'Python');
  await expect(editor).toHaveText('python distance');
});

test('a step is ticked only in the language that passed it', async ({ page }) => {
  const { judge, root } = await openSteps(page, 'en/baby-shark/write/#eating', 'JavaScript');
  await judge(answerTo(bookOf('baby-shark', 'js'), 'eating'));
  await expect(root.locator('.stops .icon')).toHaveCount(1);
  await chooseCode(page, 'Python');
  await expect(root.locator('.stops .icon')).toHaveCount(0);
});

test('Tab indents, and the keyboard can still pass through the editor', async ({ page }) => {
  const { write, editor, button } = await openSteps(page, 'en/baby-shark/write/#eating');
  const press = (key) => page.keyboard.press(key);
  await write('pass');
  await press('Tab');
  await expect.poll(() => editor.textContent()).toBe('    pass');
  const readNotice = (frame) => getComputedStyle(frame, '::after').content;
  expect(await page.locator('.code-box').evaluate(readNotice)).toContain('press Esc, then Tab');
  await press('Escape');
  await press('Tab');
  await expect(button('Run my code')).toBeFocused();

  await press('Shift+Tab');
  await expect(editor).toBeFocused();
  await press('Tab');
  await expect(button('Run my code')).toBeFocused();

  await editor.click();
  await press('Shift+Tab');
  await expect.poll(() => editor.textContent()).toBe('pass');
});

test('the real thing gives only a verdict until asked, and its timer outlasts a reload', async ({
  page,
}) => {
  const { judge, findings, button, root, editor } = await openSteps(
    page,
    'en/baby-shark/write/#exam',
    'JavaScript',
  );
  await expect(root.getByText('A bigger fish is a wall')).toBeVisible();
  await expect(editor.locator('.cm-placeholder')).toBeVisible();
  await button('Start a timer').click();
  await expect(button('Stop the timer')).toBeVisible();
  await page.reload();
  await awaken(page);
  await expect(root.getByRole('timer')).toHaveText(/^0:\d\d$/);
  expect(await judge('console.log(0)')).toBe('wrong-answer');
  await expect(findings).toHaveText('Wrong answerTell me more');
  await button('Tell me more').click();
  await expect(findings.getByRole('link', { name: 'Watch it' })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test(
    'hints come one at a time, then the lines to order, then the answer',
    EXHAUSTIVE,
    async ({ page }) => {
      const { button, root, write, editor, awaitVerdict, findings } = await openSteps(
        page,
        'en/baby-shark/write/#growth',
      );
      await expect(editor).not.toHaveAccessibleDescription(/Esc/);
      await button('Run my code').click();
      expect(await awaitVerdict()).toBe('wrong-answer');
      await expect(findings).toContainText(
        'After meal 2 your shark’s size (size) is 2; it should be 3.',
      );
      await write('def grow(): return "my own try"');
      for (const count of [1, 2]) {
        await button('Give me a hint').click();
        await expect(root.locator('.helps p')).toHaveCount(count);
      }
      await button('Let me put the lines in order').click();
      const lines = answerTo(bookOf('baby-shark', 'python'), 'growth')
        .split('\n')
        .slice(1)
        .map((line) => line.trim());
      const pool = root.locator('.shuffle code');
      expect((await pool.allInnerTexts()).map((line) => line.trim())).not.toEqual(lines);
      for (const line of lines) await pool.getByText(line, { exact: true }).tap();
      await expect(editor).toContainText('eaten = 0');
      await expect(editor).toBeInViewport();
      expect(await findViolations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await expect(root.locator('.other-drafts')).toContainText('my own try');
      await button('Show the answer').click();
      await expect(root.locator('.helps pre')).toContainText('size += 1');
      await button('Run my code').click();
      expect(await awaitVerdict()).toBe('passed');
    },
  );
});

test(
  'a step may start with an include or an import; a lost brace is called that',
  EXHAUSTIVE,
  async ({ page }) => {
    const { judge, findings, editor } = await openSteps(page, 'en/wizard-shark/write/#ties');
    for (const [label, id, first] of [
      ['C++', 'cpp', '#include <bits/stdc++.h>'],
      ['Java', 'java', 'import java.util.stream.*;'],
    ]) {
      await chooseCode(page, label);
      await expect(editor).toContainText('void visit');
      const answer = answerTo(bookOf('wizard-shark', id), 'ties');
      expect(await judge(`${first}\n${answer}`)).toBe('passed');
      expect(await judge(answer.slice(0, -1))).toBe('compile-error');
      await expect(findings).toContainText('Your braces do not pair up');
    }
  },
);

test('advice on a hidden variable is given only where it mends the failure', async ({ page }) => {
  const { judge, findings } = await openSteps(page, 'en/baby-shark/write/#stopping', 'JavaScript');
  const answer = answerTo(bookOf('baby-shark', 'js'), 'stopping');
  const own = answer.replace('{', '{\n  let seconds = 0;');
  await judge(own);
  await expect(findings).toContainText('declares its own seconds');
  await judge(own.replace('grow();', 'seconds += distance;'));
  await expect(findings).not.toContainText('declares its own');
  await expect(findings.locator('.lessons')).toContainText('Growth');
  await judge(answer.replace('return seconds', 'return'));
  await expect(findings).toContainText('Your function returns nothing');
});

test('two steps that pass alone are checked together', async ({ page }) => {
  const book = bookOf('wizard-shark', 'js');
  const { judge, findings, editor, awaitVerdict } = await openSteps(
    page,
    'en/wizard-shark/write/#counting',
    'JavaScript',
  );
  const zeroing = answerTo(book, 'counting').replace(
    'return moved',
    'fish.flat().forEach((cell) => cell.fill(0));\nreturn moved',
  );
  expect(await judge(zeroing)).toBe('passed');
  await findings.getByRole('link', { name: /^Next/ }).click();
  await expect(editor).toContainText('playRound');
  expect(await judge(answerTo(book, 'round').replace('copyFish()', 'fish'))).toBe('passed');
  await findings.getByRole('link', { name: /^Next/ }).click();
  await expect(findings).toContainText('together they do not');
  expect(await awaitVerdict()).toBe('wrong-answer');
});

test('typing outlasts a shuffled line, help outlasts a reload, and our answer earns no tick', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const { button, root, editor, findings, awaitVerdict } = await openSteps(
    page,
    'en/baby-shark/write/#growth',
    'JavaScript',
  );
  for (const name of ['Give me a hint', 'Give me a hint', 'Let me put the lines in order'])
    await button(name).first().click();
  const lines = root.locator('.shuffle button');
  await lines.nth(0).click();
  await editor.press('ControlOrMeta+End');
  await page.keyboard.insertText('\n// mine');
  await lines.nth(1).click();
  await expect(editor).toContainText('// mine');
  await expect(root.locator('.shuffle [aria-pressed=true]')).toHaveCount(2);
  await button('Start again').click();
  await expect(root.locator('.shuffle [aria-pressed=true]')).toHaveCount(0);

  await page.reload();
  await expect(root.locator('.helps .clue')).toHaveCount(2);
  for (const name of ['Show the answer', 'Put it in the editor', 'Run my code'])
    await button(name).click();
  expect(await awaitVerdict()).toBe('passed');
  await expect(findings).toContainText('That is our answer');
  await expect(findings.getByRole('link', { name: /^Next/ })).toBeInViewport({ ratio: 1 });
  await expect(root.locator('.stops .icon')).toHaveCount(0);
});

for (const { id, label } of CODE_LANGUAGES) {
  test(
    `${label}: the first step draws the reader's own table`,
    id === 'js' ? {} : EXHAUSTIVE,
    async ({ page }) => {
      const { judge, findings, marked } = await openSteps(page, 'en/baby-shark/write/', label);
      const answer = answerTo(bookOf('baby-shark', id), 'queue');
      expect(await judge(answer)).toBe('passed');
      await expect(findings).toContainText('This is the table that your own code filled.');
      await expect(findings.locator('.side.wrong .labels.visited text')).toHaveCount(13);
      await expect(findings.locator('.ringed')).toHaveCount(0);
      expect(await judge(answer.replace('dist[r][c] + 1', 'dist[r][c] + 2'))).toBe('wrong-answer');
      await expect(findings.locator('.ringed')).toHaveCount(2);
      await expect(marked).toContainText('+ 2');
    },
  );
}
