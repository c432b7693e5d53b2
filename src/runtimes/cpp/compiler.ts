import type { Tree } from '@yowasp/clang';
import { textNamed } from '../sandbox/protocol.ts';
import { serve } from '../sandbox/serve.ts';
import { isCppLimit } from './build-errors.ts';
import { build, buildWide, startClang, type Built } from './clang.ts';
import { findClashes, findLinkClashes } from './clashes.ts';
import common from './common.h?raw';
import containers from './containers.h?raw';
import { everythingHeader, leadingIncludes } from './headers.ts';
import { precompile } from './precompiled.ts';
import prelude from './prelude.h?raw';
import probe from './probe.h?raw';
import sort from './sort.h?raw';
import { listIncludes, listNames, parseCpp, rename } from './syntax.ts';
import { COMPILE_FLAGS } from './toolchain.ts';

/** A failed build is tried again as C++20 only if it has one of these, as that takes seconds. */
const CPP_20_NAMES = `ranges views numbers concept consteval span contains starts_with ends_with
  popcount bit_width ssize erase_if midpoint format`.split(/\s+/);

const FLAGS = [
  ...COMPILE_FLAGS,
  // After `g++ -O2`, a function that lacks its `return` runs on into whatever code comes next.
  '-fsanitize=return',
  '-fmacro-backtrace-limit=1',
  // GCC lets these pass.
  ...['c++11-narrowing', 'register', 'parentheses', 'reserved-user-defined-literal'].map(
    (warning) => `-Wno-${warning}`,
  ),
  ...['RANDOM_SHUFFLE', 'UNARY_BINARY_FUNCTION'].map(
    (part) => `-D_LIBCPP_ENABLE_CXX17_REMOVED_${part}`,
  ),
];

let headers: Tree;

async function buildAs(standard: string, source: string): Promise<Built> {
  const code = parseCpp(source);
  // Without exceptions the library says what it would have thrown, which makes a better report.
  const exceptions = code.find('try', 'throw').length > 0 ? '-fexceptions' : '-fno-exceptions';
  const command = ['clang++', `-std=${standard}`, exceptions, ...FLAGS];
  const everything = everythingHeader(listNames(code));
  const start = `#include <prelude.h>\n${leadingIncludes(code)}`;
  const include = { ...headers, bits: { 'stdc++.h': everything }, 'start.h': start };
  const precompiled = await precompile(command, include, start + everything);
  // If the includes do not build, the program's own lines are the ones to be blamed.
  const first = precompiled ? ['-include-pch', 'start.pch'] : ['-include', 'include/prelude.h'];
  return build({
    source,
    command: [...command, ...first, 'main.cpp'],
    files: { 'main.cpp': source, include, 'start.pch': precompiled ?? '' },
    isOurLimit: isCppLimit,
  });
}

async function buildAroundClashes(standard: string, source: string): Promise<Built> {
  const built = await buildAs(standard, source);
  if (built.ok) return built;
  const { message } = built;
  const renamed = rename(source, [
    ...findClashes(listIncludes(parseCpp(source)), message),
    ...findLinkClashes(message),
  ]);
  return renamed === source ? built : buildAroundClashes(standard, renamed);
}

async function buildInEitherStandard(source: string): Promise<Built> {
  // C++17 is what judges default to, and it compiles faster.
  const older = await buildAroundClashes('gnu++17', source);
  const names = listNames(parseCpp(source));
  const name = source.includes('<=>') ? '<=>' : CPP_20_NAMES.find((one) => names.has(one));
  if (older.ok || !name) return older;
  const built = await buildAroundClashes('gnu++20', source);
  const line = older.fault?.line ?? 1;
  return built.ok ? { ...built, uses: [{ kind: 'newer', since: 20, name, line }] } : built;
}

serve({
  start(files) {
    const library = JSON.parse(textNamed(files, 'headers'));
    headers = {
      ...library,
      'common.h': common,
      'containers.h': containers,
      'prelude.h': prelude,
      'probe.h': probe,
      'sort.h': sort,
    };
    return startClang(files);
  },
  compile: ({ source }) => buildWide(source, buildInEitherStandard),
});
