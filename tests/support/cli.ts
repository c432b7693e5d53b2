import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = resolve('src/cli/main.ts');

export function runCli(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    ...options,
  });
  return { status, stdout, stderr };
}

/** Runs the command as `npm run cli`, typed in another folder. */
export function runThroughNpm(args, cwd) {
  const npmArgs = ['--prefix', process.cwd(), 'run', '--silent', 'cli', '--'];
  return spawnSync('npm', [...npmArgs, ...args], { cwd, encoding: 'utf8' });
}

/** A folder holding these files, removed when the test ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'shark-school-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
