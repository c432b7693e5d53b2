// A program that the command runs is foreign, and tells of a crash only in words.
import { matchCause, type CausePatterns } from '../checker/fault.ts';
import type { Outcome } from '../checker/runner.ts';
import { JS_CAUSES } from '../runtimes/js/causes.ts';

const BEFORE_THE_PROGRAM: CausePatterns = [
  ['java-class', /Could not find or load main class (\S+)/],
  ['java-main', /Main method (?:not found|is not static) in class ([\w.$]+)/],
  ['java-version', /UnsupportedClassVersionError/],
  ['no-file', /can't open file '(.+?)'/],
];

const CRASHES: CausePatterns = [
  [
    'spread',
    /(?:\.\.\.|\.apply\().*\n(?:.*\n){1,3}RangeError: .*(?:call stack|arguments)(?![^]*\n\s+at (.+)\n\s+at \1\n)/,
  ],
  ['recursion', /RecursionError|call stack size|StackOverflowError|stack.overflow/],
  ['memory', /MemoryError|bad_alloc|out of memory/],
  ['missing-file', /FileNotFound\w+: (?:.*directory: ')?([^' ]+)|ENOENT: .* open '(.+)'/],
  ['module', /No module named '(.+?)'/],
  ['global', /UnboundLocalError: .*?'(\w+)'/],
  ['name', /NameError: name '(\w+)'/],
  ['none', /'NoneType'|non-iterable NoneType|NullPointerException/],
  ['member', /has no attribute '(\w+)'|cannot import name '(\w+)'/],
  [
    'input',
    /EOFError|invalid literal for int|NumberFormatException|InputMismatch|Scanner\.throwFor|(?:input|split|readline)\(.*\n(?:.*\n)?ValueError: .* to unpack/,
  ],
  ['empty', /pop from (?:an )?empty|(?:arg is an|argument is) empty|NoSuchElement|EmptyStack/],
  ['index', /IndexError|IndexOutOfBounds|out_of_range|index -?\d+ out of bounds/],
  ['key', /KeyError: (.{1,40})/],
  ['division', /ZeroDivisionError|(?:\/|division) by zero|SIGFPE/],
  ['pointer', /SIGSEGV|SIGBUS/],
  ...JS_CAUSES,
  ['status', /^\[exit status (\d+)\]\s*$(?![^])/],
];

/** The line of the reader's own file at which it stopped, if the text names one. */
function findLine(text: string): number | undefined {
  const python = [...text.matchAll(/^ {2}File "(.+?)", line (\d+)/gm)];
  // A traceback begins in the reader's file, and may end in a library's.
  const own = python.findLast(([, file]) => file === python[0][1]);
  const other =
    /^\s+at (?!java\.|jdk\.|sun\.)[^\s(]+\([^\s:()]+\.java:(\d+)\)/m.exec(text) ??
    /^(?!node:)\S*\.(?:[cm]?js|java|c|cc|cpp):(\d+)(?:$|(?::\d+)?: (?:fatal |runtime )?error)/m.exec(
      text,
    );
  const line = own?.[2] ?? other?.[1];
  return line ? Number(line) : undefined;
}

export function readFault(
  stderr: string,
): Pick<Outcome, 'ending' | 'fault' | 'exhausted' | 'read'> {
  const early = matchCause(BEFORE_THE_PROGRAM, stderr);
  if (early.cause) return { ending: 'not-started', fault: early };
  // What a program logged on the way is no evidence.
  const account = stderr.slice(Math.max(stderr.lastIndexOf('Traceback (most recent'), 0));
  const fault = { ...matchCause(CRASHES, account), line: findLine(account) };
  // Baekjoon gives Node a far larger stack, and has PyPy.
  if (fault.cause === 'spread' || account.includes('Maximum call stack size'))
    return { ending: 'our-limit', exhausted: 'stack', fault };
  if (fault.cause === 'module' && fault.name?.includes('pypy'))
    return { ending: 'our-limit', fault: { ...fault, cause: 'pypy' } };
  return { ending: 'crash', fault, read: fault.cause === 'missing-file' ? fault.name : undefined };
}
