import { build, buildWide, startClang, type Built } from '../cpp/clang.ts';
import common from '../cpp/common.h?raw';
import { isCLimit } from '../cpp/build-errors.ts';
import probe from '../cpp/probe.h?raw';
import { findDefinitions, parseCpp } from '../cpp/syntax.ts';
import { COMPILE_FLAGS } from '../cpp/toolchain.ts';
import { serve } from '../sandbox/serve.ts';
import { applyChanges } from '../syntax.ts';
import { repair, type Draft } from './repairs.ts';

const COMMAND = [
  ...['clang', '-std=gnu11', ...COMPILE_FLAGS, '-include', 'include/common.h', 'main.c', '-lm'],
  // What a judge's GCC only warns of, such as implicit `int`, Clang makes an error.
  '-Wno-everything',
  // Whether a plain `inline` function links would otherwise depend on the optimiser's taste.
  '-fgnu89-inline',
];

async function buildC(draft: Draft): Promise<Built> {
  const { source, header } = draft;
  const built = await build({
    source,
    command: COMMAND,
    files: { 'main.c': source, include: { 'common.h': common + header } },
    isOurLimit: (message) => isCLimit(message, parseCpp(source)),
  });
  const next = built.ok ? draft : repair(draft, built.message);
  return next.source === source && next.header === header ? built : buildC(next);
}

/** GCC takes `void main`, which WebAssembly's start-up code cannot call. */
function withIntMain(source: string): string {
  const code = parseCpp(source);
  const type = findDefinitions(code, 'main')[0]?.getChild('PrimitiveType');
  const isVoid = type && code.textOf(type) === 'void';
  return applyChanges(source, isVoid ? [{ from: type.from, to: type.to, text: 'int ' }] : []);
}

/** What C allows and C++ does not: these names for variables, and `malloc` with no cast. */
const AS_CPP = `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
struct __shark_block { void *at; template <class T> operator T *() { return (T *)at; } };
#define malloc(...) __shark_block{malloc(__VA_ARGS__)}
#define calloc(...) __shark_block{calloc(__VA_ARGS__)}
${['new', 'delete', 'class', 'try', 'template'].map((word) => `#define ${word} ${word}_`).join('\n')}`;

/** Probes need templates, so a probed program is built as C++, which most C is. */
function buildProbed(source: string): Promise<Built> {
  const flags = [
    '-std=gnu++17',
    '-nostdinc++',
    '-fno-exceptions',
    '-Wno-everything',
    ...COMPILE_FLAGS,
  ];
  return build({
    source,
    command: ['clang++', ...flags, '-include', 'include/start.h', 'main.cpp'],
    files: { 'main.cpp': source, include: { 'start.h': `${common}\n${probe}\n${AS_CPP}` } },
    isOurLimit: () => true,
  });
}

serve({
  start: startClang,
  compile: ({ source, plan }) =>
    buildWide(withIntMain(source), (text) =>
      plan ? buildProbed(text) : buildC({ source: text, header: '' }),
    ),
});
