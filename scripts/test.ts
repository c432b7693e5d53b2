import { provideChromium } from './browser.ts';
import { run } from './run.ts';

run('prettier', '--check', '.');
run('astro', 'sync');
run('eslint', '.');
run('astro', 'check', '--minimumSeverity', 'warning');
run('knip');
run('vitest', 'run');
run('astro', 'build', '--silent');
provideChromium();
run('playwright', 'test');
