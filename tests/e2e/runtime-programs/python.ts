import { expect } from '@playwright/test';
import { branches, ends, exhausts, sum, sumFromFile } from './cases.ts';

const PYTHON = {
  loop: ends('time-limit', 'while True: pass'),
  input: sum('print(sum(map(int, input().split())))'),
  stdin: sum('print(sum(map(int, sys.stdin.readline().split()))); sys.exit()'),
  buffer: sum('print(sum(map(int, sys.stdin.buffer.read().split()))); exit(0)'),
  descriptor: sum('print(sum(map(int, open(0).read().split()[-2:])))'),
  device: sum('print(sum(map(int, open("/dev/stdin").read().split()[-2:])))'),
  raw: sum('os.write(1, b"%d\\n" % sum(map(int, os.read(0, os.fstat(0).st_size).split()[-2:])))'),
  written: sum('out = open(1, "w"); out.write("7\\n")'),
  hardExit: sum('print(7, flush=True); os._exit(0)'),
  atExit: sum('import atexit; atexit.register(print, 7)'),
  library: sum(
    'print(heapq.nlargest(1, copy.deepcopy(deque([3, 7])))[0] if __name__ == "__main__" else 0)',
  ),
  pollutes: sum(
    'print(7); import builtins; builtins.print = heapq.nlargest = left = None; sys.stdout.close()',
  ),
  clean: sum('print(0 if "left" in globals() else heapq.nlargest(1, [7])[0])'),
  deep: sum('sys.setrecursionlimit(10**6); f = lambda n: f(n - 1) if n else 7; print(f(50000))'),
  file: sumFromFile(
    'sys.stdin = open("input.txt"); print(sum(map(int, sys.stdin.read().split()[-2:])))',
  ),
  outputFile: [
    'sys.stdout = open("output.txt", "w"); print(7)',
    { stdout: '', wrote: 'output.txt' },
  ],
  flood: ends('flood', 'while True: print("shark" * 99)'),
  error: ends(
    'crash',
    '[][0]',
    /^Traceback.*\n {2}File "main.py", line \d+[^]*\[\]\[0\][^]*IndexError/,
  ),
  ...Object.fromEntries(
    Object.entries({
      name: 'fin',
      none: 'r, c = print(end="")',
      member: '[].push(1)',
      input: 'r, c, d = input().split()',
      empty: 'deque().popleft()',
      index: '[0][1]',
      key: '{}[1, 2]',
      division: '1 % 0',
    }).map(([cause, code]) => [
      `is ${cause}`,
      ends('crash', code, /Error/, { cause, line: expect.any(Number) }),
    ]),
  ),
  status: ends('crash', 'sys.exit(3)', /exit status 3/),
  endless: ends('crash', 'f = lambda: f(); f()', /RecursionError/),
  cached: exhausts(
    'stack',
    'sys.setrecursionlimit(10**6); import functools; f = functools.cache(lambda n: n and f(n - 1)); f(10**5)',
  ),
  thread: ends('our-limit', 'import threading; threading.Thread(target=print).start()'),
  memory: exhausts('memory', 'kept = [bytes(1 << 26) for _ in range(99)]'),
  thirdParty: ends('crash', 'import numpy', /line \d+[^]*No module named 'numpy'/),
  misspelt: ends('crash', 'from collection import deque', /No module named 'collection'/),
  missing: ends('our-limit', 'import curses', /curses/),
};

export const python = {
  endless: 'while True: pass',
  refusals: [
    ['x = 1\nif x\n', /line 2[^]*SyntaxError/, false],
    ['import sys\nimport curses', /curses/, true],
  ],
  cases: PYTHON,
  source: `import copy, heapq, os, sys
from collections import deque
name = os.read(0, 20).decode().strip()
${branches(PYTHON, (name, code) => `if name == "${name}":\n    ${code}`)}`,
};
