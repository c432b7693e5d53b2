import { rmSync } from 'node:fs';
import { run } from './run.ts';

// `shark-school serve` serves the site from the root.
delete process.env.BASE_PATH;
run('astro', 'build', '--silent');
// Node will not run TypeScript from node_modules, and Node 20 will not run it at all.
rmSync('lib', { recursive: true, force: true });
run('tsc', '--project', 'tsconfig.cli.json');
