// Clang has no form for its errors but words.
import { matchCause, type CausePatterns } from '../../checker/fault.ts';
import type { BuildFailure } from '../sandbox/protocol.ts';
import type { Parsed } from '../syntax.ts';

const CAUSES: CausePatterns = [
  ['scanf-s', /\b((?:f|s)?scanf_s|printf_s|gets_s|freopen_s|fopen_s|strcpy_s)\b/],
  ['bare-main', /type specifier is required.*\n.*\bmain\s*\(/],
  ['void-main', /'main' must return 'int'/],
];

/** Errors that GCC would not give. Names are spelt out, so that a slip in one stays the reader's. */
const IN_BOTH = [
  /'(omp|sys\/wait|termios)\.h' file not found/,
  // A header that we have, and that refuses to work here.
  /^\/usr\/.*error: .*(x86|WASI|Setjmp)/,
  /^.*'(f?(get|put)c|f(read|write|gets|puts))_unlocked'/,
  /^.*'__builtin_(ia32_\w+|cpu_supports)'/,
  /undefined symbol: (tmpfile|f?(get|put)c_unlocked|f(read|write|gets|puts)_unlocked)$/m,
  /(maximum|initial) memory too (small|large)/,
];

const IN_CPP = [
  /'bits\/(extc\+\+|stdtr1c\+\+|stl_(algo|algobase|pair|queue|vector))\.h' file not found/,
  /'ext\/pb_ds\/(assoc_container|priority_queue|(tree|hash|trie)_policy)\.hpp' file not found/,
  /'(ext\/(rope|numeric|algorithm)|tr1\/unordered_(map|set)|tr2\/dynamic_bitset)' file not found/,
  /no member named '_Find_(first|next)' in 'std::bitset/,
  /error: (variable-sized object|'auto' not allowed in function prototype)/,
  /(a type specifier is required|no template named 'main').*\n *\d+ \|(.*;)?\s*main\s*\(/,
  /undefined symbol: (__cxa|_Unwind|std::)/,
];

/** With the line of source that Clang quotes. Later errors may only follow from it. */
const firstErrorIn = (message: string): string => /^.*error: .*\n?.*/m.exec(message)?.[0] ?? '';

const isAmong = (patterns: RegExp[], message: string): boolean =>
  patterns.some((pattern) => pattern.test(firstErrorIn(message)));

export function describeFailure(message: string, isOurLimit: boolean): BuildFailure {
  const line = Number(/^main\.\w+:(\d+):\d+: (fatal )?error/m.exec(message)?.[1]) || undefined;
  return { ok: false, message, isOurLimit, fault: { ...matchCause(CAUSES, message), line } };
}

export const isCppLimit = (message: string): boolean => isAmong([...IN_BOTH, ...IN_CPP], message);

export function isCLimit(message: string, { find }: Parsed): boolean {
  // GCC lets one function be defined inside another, but a lost brace gives the same error.
  const isBalanced = find('{').length === find('}').length;
  const nesting = isBalanced ? [/function definition is not allowed here/] : [];
  return isAmong([...IN_BOTH, ...nesting, /function signature mismatch/], message);
}
