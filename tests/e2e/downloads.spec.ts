import { execSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { unzipSync } from 'fflate';

const test = base.extend({
  // Outside the project, so that none of its packages can be found.
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'shark school '));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

test("the site's tarball installs with no registry, and checks a program", async ({
  request,
  folder,
}) => {
  const tarball = await (await request.get('shark-school.tgz')).body();
  expect(tarball.length).toBeLessThan(300_000);
  writeFileSync(join(folder, 'shark-school.tgz'), tarball);
  execSync('npm install --global ./shark-school.tgz --prefix . --cache cache --offline', {
    cwd: folder,
    stdio: 'pipe',
  });
  const run = (args, input) =>
    spawnSync(join(folder, 'bin/shark-school'), args, { cwd: folder, input, encoding: 'utf8' });

  expect(run(['solve', '16236'], '2 9 0 0 1').stdout).toBe('2\n');
  const { status, stdout } = run(['check', '16236', '--json', '--', 'echo', '-1']);
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'wrong-answer', actual: '-1' });
  expect(run(['serve', '--port', '0'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('only `check` and `solve`'),
  });
  const notices = readFileSync(join(folder, 'lib/node_modules/shark-school/NOTICES.txt'), 'utf8');
  expect(notices).toMatch(/^commander \d/m);
});

test("the loop in the zip's note lists the cases that a program fails", async ({
  request,
  folder,
}) => {
  const files = unzipSync(await (await request.get('suites/baby-shark.zip')).body());
  mkdirSync(join(folder, 'baby-shark'));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  const read = (name) => new TextDecoder().decode(files[name]);
  const note = read('baby-shark/README.txt');
  expect(note).toMatch(/Test cases for BOJ 16236[^]*BOJ 16236 테스트 케이스/);

  // With Windows' line ending, which must not count as a difference.
  const loop = /^ *for .*/m.exec(note)[0].replace('java Main', "printf '0\\r\\n'");
  const listed = execSync(loop, { cwd: join(folder, 'baby-shark'), encoding: 'utf8' });
  const failing = Object.keys(files).filter((name) => /out$/.test(name) && read(name) !== '0\n');
  expect(listed.trim().split('\n')).toEqual(failing.map((name) => `${/\d+/.exec(name)}.in`));
});
