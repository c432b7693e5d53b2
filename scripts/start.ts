import { run } from './run.ts';

run('astro', 'build', '--silent');
// Served in this process, so that stopping `npm start` stops the server.
process.argv.splice(2, 0, 'serve');
await import('../src/cli/main.ts');
