import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';
import { run } from './run.ts';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The Chromium that tests and screenshots drive, if this machine has one. */
export function findChromium(): string | undefined {
  const onPath = COMMANDS.map((command) => which.sync(command, { nothrow: true }));
  return [process.env.CHROME_PATH, ...onPath, chromium.executablePath()].find(
    (path): path is string => !!path && existsSync(path),
  );
}

export function provideChromium(): void {
  if (findChromium()) return;
  if (process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', 'chromium', 'fonts-noto-cjk');
  } else {
    run('playwright', 'install', 'chromium');
  }
}
