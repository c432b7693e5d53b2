import { findExhausted, type Run } from '../sandbox/run.ts';
import { describeError } from './errors.ts';
import { FILE } from './evaluate.ts';
import { OVER } from './node/lacking.ts';
import { nodeFor } from './node/modules.ts';
import { push } from './push.ts';

/** What a rewritten program calls. */
interface Hooks {
  push: typeof push;
  require(name: string): object;
  import(name: string): Promise<object>;
}

export interface Loaded {
  source: string;
  makeMain(hooks: Hooks): (...values: unknown[]) => unknown;
}

const hops = new MessageChannel();

/** Lets every promise settle. It takes two tasks, because an unhandled rejection comes one late. */
async function settle(): Promise<void> {
  for (let hop = 0; hop < 2; hop++)
    await new Promise((resolve) => {
      hops.port1.onmessage = resolve;
      hops.port2.postMessage(null);
    });
}

/** Limits on size that differ between engines and devices, besides those that every runtime knows. */
function findUsedUp(error: unknown): ReturnType<typeof findExhausted> {
  // Firefox throws a bare string when it has no memory for an error.
  if (error === 'out of memory') return 'memory';
  if (!(error instanceof Error) || !/^(Range|Internal)Error$/.test(error.name)) return undefined;
  if (/too many (function )?arguments/.test(error.message)) return 'stack';
  const isTooLong = /string (length|size)|too (large|big)/.test(error.message);
  return isTooLong ? 'memory' : findExhausted(error);
}

export function reportUncaught(run: Run, { source }: Loaded, error: unknown): void {
  if (error === OVER) return;
  const [account, fault] = describeError(source, error);
  const usedUp = findUsedUp(error);
  // A full stack with few calls on it has been filled by one call's arguments.
  const isSpread =
    usedUp === 'stack' && /\.\.\.|\.apply\(/.test(account) && account.split('\n    at ').length < 6;
  if (usedUp) run.exhaust(usedUp, account, fault.line, isSpread ? 'spread' : undefined);
  else run.end('crash', account, fault);
}

/** One run of the program, from its first line to its exit. */
export async function execute(run: Run, program: Loaded): Promise<void> {
  const { globals, inputs, require, exit } = nodeFor(run);
  Object.assign(globalThis, globals);
  const fail = (error: unknown): void => reportUncaught(run, program, error);
  const load = async (name: string): Promise<object> =>
    Object.create(require(name), { default: { value: require(name) } });
  const module = { exports: {} };
  Object.assign(require, { main: module });
  try {
    const main = program.makeMain({ push, require, import: load });
    const started = main(module.exports, require, module, `/${FILE}`, '/');
    const finishing = Promise.resolve(started).catch(fail);
    do await settle();
    while (!run.isOver && inputs.some((input) => input.deliver()));
    if (!run.isOver) await finishing;
    exit();
  } catch (error) {
    fail(error);
  }
}
