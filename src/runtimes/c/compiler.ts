import { build, buildWide, startClang, type Built } from '../cpp/clang.ts';
import common from '../cpp/common.h?raw';
import { isCLimit } from '../cpp/build-errors.ts';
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

serve({
  start: startClang,
  compile: (source) =>
    buildWide(withIntMain(source), (text) => buildC({ source: text, header: '' })),
});
