import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Serves the built site on a free port until this process ends, and returns its address. */
export async function serveSite(): Promise<string> {
  const server = spawn(process.execPath, ['src/cli/main.ts', 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.on('exit', () => server.kill());
  const [line] = await once(server.stdout, 'data');
  server.stdout.destroy();
  server.unref();
  return `${line}`.slice(`${line}`.indexOf('http')).trim();
}
