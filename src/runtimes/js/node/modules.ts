import { Buffer } from 'buffer';
import { EventEmitter } from 'events';
import { format, inspect } from 'node-inspect-extracted';
import type { Run } from '../../sandbox/run.ts';
import { FILE } from '../evaluate.ts';
import { consoleFor } from './console.ts';
import { fsFor, type Write } from './fs.ts';
import { Input } from './input.ts';
import { absentModule, lack, markLacking, OVER } from './lacking.ts';
import { createInterface } from './readline.ts';

export interface Node {
  globals: object;
  /** Every stream of input that the program has opened. */
  inputs: Input[];
  require(name: string): object;
  exit(): never;
}

const joinPath = (...parts: string[]): string => parts.join('/');

/** As much of Node as contest programs use, made anew for each run. */
export function nodeFor(run: Run): Node {
  const inputs = [new Input(run.input)];

  function open(file: unknown): Input {
    if (file === 0) return inputs[0];
    if (!run.openForReading(`${file}`))
      throw Object.assign(new Error(`ENOENT: no such file or directory, open '${file}'`), {
        code: 'ENOENT',
      });
    return inputs[inputs.push(new Input(run.input)) - 1];
  }
  const write: Write = (file, data) => {
    if (typeof data !== 'string' && !(data instanceof Uint8Array))
      throw new TypeError(`The data must be of type string or a Buffer. Received ${inspect(data)}`);
    const stream = file === 1 ? 'stdout' : file === 2 ? 'stderr' : run.openForWriting(`${file}`);
    if (stream) run.write(stream, data);
    if (run.isOver) throw OVER;
  };
  const output = (fd: number): object =>
    markLacking('stream', { fd, write: (data: string) => (write(fd, data), true) });

  const process = {
    platform: 'linux',
    argv: ['/usr/bin/node', `/${FILE}`],
    env: { ONLINE_JUDGE: 'true' },
    exitCode: undefined as unknown,
    stdin: inputs[0],
    stdout: output(1),
    stderr: output(2),
    cwd: () => '/',
    on(event: string, listener: () => void): void {
      if (event !== 'exit') lack(`the process's event ${event}`);
      atExit.push(listener);
    },
    exit(code?: unknown): never {
      for (const listener of atExit.splice(0)) listener();
      run.exit(Number(code ?? process.exitCode ?? 0) & 255);
      throw OVER;
    },
  };
  const atExit: (() => void)[] = [];

  const modules: Record<string, object> = {
    console: consoleFor(write),
    events: EventEmitter,
    fs: fsFor(run, open, write),
    os: { EOL: '\n' },
    // Every path leads to the input, so none need be made tidy.
    path: { join: joinPath, resolve: joinPath },
    process,
    readline: { createInterface },
    util: { format, inspect },
  };
  function require(name: string): object {
    const id = name.replace(/^node:/, '');
    const found = Object.hasOwn(modules, id) ? markLacking(id, modules[id]) : absentModule(name);
    if (!found)
      throw Object.assign(new Error(`Cannot find module '${name}'`), { code: 'MODULE_NOT_FOUND' });
    return found;
  }
  const globals = { process: require('process'), console: require('console'), Buffer };
  return { globals, inputs, require, exit: process.exit };
}
