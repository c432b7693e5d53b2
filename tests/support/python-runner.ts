import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { findPython } from './programs.ts';

/** Only there to end a program that loops for ever. */
const GIVE_UP_MS = 60_000;

const HARNESS = `
import io, json, sys
requests, replies = sys.stdin, sys.stdout
program = compile(sys.argv[1], "main.py", "exec")
print("ready", flush=True)
for line in requests:
    sys.stdin, sys.stdout = io.TextIOWrapper(io.BytesIO(json.loads(line).encode())), io.StringIO()
    try:
        exec(program, {"__name__": "__main__"})
    except SystemExit:
        pass
    reply = {"stdout": sys.stdout.getvalue()}
    print(json.dumps(reply), file=replies, flush=True)
`;

/** A checker's runner for Python source. One interpreter serves every run until one times out. */
export function startPython(source) {
  let python, replies;
  onTestFinished(() => void python?.kill('SIGKILL'));
  return async (input, timeLimit) => {
    const isStarting = !python;
    if (isStarting) {
      python = spawn(findPython(), ['-c', HARNESS, source], { stdio: ['pipe', 'pipe', 'inherit'] });
      replies = createInterface(python.stdout)[Symbol.asyncIterator]();
    }
    python.stdin.write(`${JSON.stringify(input)}\n`);
    // On a busy machine, starting can take longer than the checker's briefest limit.
    if (isStarting) await replies.next();
    const timer = setTimeout(() => python.kill('SIGKILL'), timeLimit);
    const { done, value } = await replies.next();
    clearTimeout(timer);
    if (!done) return { ending: 'finished', stderr: '', ...JSON.parse(value) };
    const ending = python.killed ? 'time-limit' : 'crash';
    python = undefined;
    return { ending, stdout: '', stderr: '' };
  };
}

/** What Python source prints for each input, all in one interpreter. */
export async function runInOnePython(source, inputs) {
  const run = startPython(source);
  const outputs = [];
  for (const input of inputs) {
    const { ending, stdout } = await run(input, GIVE_UP_MS);
    if (ending !== 'finished') throw new Error(`Python ended in a ${ending} on:\n${input}`);
    outputs.push(stdout);
  }
  return outputs;
}
