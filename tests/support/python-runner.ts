import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';

const HARNESS = `
import io, json, sys
requests, replies = sys.stdin, sys.stdout
program = compile(sys.argv[1], "main.py", "exec")
for line in requests:
    sys.stdin, sys.stdout = io.StringIO(json.loads(line)), io.StringIO()
    exec(program, {"__name__": "__main__"})
    print(json.dumps(sys.stdout.getvalue()), file=replies, flush=True)
`;

/** A checker's runner for Python source. One interpreter serves every run until one times out. */
export function startPython(source) {
  let python, replies;
  onTestFinished(() => void python?.kill('SIGKILL'));
  return async (input, timeLimit) => {
    if (!python) {
      python = spawn('python3', ['-c', HARNESS, source], { stdio: ['pipe', 'pipe', 'inherit'] });
      replies = createInterface(python.stdout)[Symbol.asyncIterator]();
    }
    python.stdin.write(`${JSON.stringify(input)}\n`);
    const timer = setTimeout(() => python.kill('SIGKILL'), timeLimit);
    const { done, value } = await replies.next();
    clearTimeout(timer);
    if (!done) return { ending: 'finished', stdout: JSON.parse(value), stderr: '' };
    const ending = python.killed ? 'time-limit' : 'crash';
    python = undefined;
    return { ending, stdout: '', stderr: '' };
  };
}
