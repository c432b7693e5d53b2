import type { Tree } from '@yowasp/clang';

export const STACK_BYTES = 32 * 2 ** 20;
const MEMORY_BYTES = 512 * 2 ** 20;

/** What the compiler's checks call. The worker supplies them. */
const HANDLERS = [
  '__ubsan_handle_out_of_bounds',
  '__ubsan_handle_divrem_overflow',
  '__ubsan_handle_type_mismatch_v1',
  '__ubsan_handle_missing_return',
  '__wrap___assert_fail',
] as const;

export type Handler = (typeof HANDLERS)[number];

/** The files that the flags below name. */
export const FLAG_FILES: Tree = {
  'handlers.txt': HANDLERS.join('\n'),
  'unchecked.txt': 'src:*include/*',
};

export const COMPILE_FLAGS = [
  ...['-O2', '-DONLINE_JUDGE', '-isystem', 'include', '-w', '-ferror-limit=5'],
  ...['-D_WASI_EMULATED_PROCESS_CLOCKS', '-D_WASI_EMULATED_SIGNAL'],
  ...['-fsanitize=array-bounds,integer-divide-by-zero,null', '-fsanitize-ignorelist=unchecked.txt'],
  // Otherwise an array that ends a struct is taken to have any length.
  '-fstrict-flex-arrays=1',
  // A stray access or an endless loop must happen as written, and not be optimised into a trap.
  ...['-fwrapv-pointer', '-fno-delete-null-pointer-checks', '-fno-finite-loops'],
];

export const LINK_FLAGS = [
  ...['-o', 'main.wasm', '-fno-sanitize-link-runtime', '-Wl,--allow-undefined-file=handlers.txt'],
  ...['-lwasi-emulated-process-clocks', '-lwasi-emulated-signal', '-lc-printscan-long-double'],
  // With the stack first in memory, overflowing it traps and does not overwrite the globals.
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${MEMORY_BYTES}`,
  '-Wl,--export=__stack_pointer,--wrap=sbrk,--wrap=qsort,--wrap=__assert_fail',
  // The linker only warns of a call that does not fit its function, and makes it trap.
  '-Wl,--fatal-warnings',
];
