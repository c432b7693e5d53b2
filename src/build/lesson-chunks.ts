import { resolve } from 'node:path';
import type { CodeSplittingGroup } from 'rolldown';
import { transformWithOxc, type Plugin } from 'vite';

/** The scripts that every lesson starts from. */
const LESSON_ENTRY = /islands\/Widget\.tsx$|site\/page\.ts$|build\/hydrate\.ts$/;
const PRELOAD_HELPER = '\0vite/preload-helper.js';
/** Has Chromium compile a file as it downloads, off the main thread, so that islands wake sooner. */
const COMPILE_EARLY = '//# allFunctionsCalledOnLoad';

interface Graph {
  getModuleInfo(id: string): { importers: string[] } | null;
}

function isInLessons(id: string, graph: Graph, seen = new Set<string>()): boolean {
  if (seen.has(id)) return false;
  seen.add(id);
  const importers = graph.getModuleInfo(id)?.importers ?? [];
  return LESSON_ENTRY.test(id) || importers.some((importer) => isInLessons(importer, graph, seen));
}

/** Calls to Preact's `h` gzip smaller than calls to its automatic JSX runtime. */
async function compileJsx(source: string, id: string): Promise<string> {
  const { code } = await transformWithOxc(source, id, {
    jsx: { runtime: 'classic', pragma: '$h', pragmaFrag: '$Fragment' },
  });
  return `import { h as $h, Fragment as $Fragment } from 'preact';\n${code}`;
}

/**
 * Packs a lesson's code into two files, the player's and its problem's. Left alone, the bundler
 * makes a dozen small ones, and they gzip to several kilobytes more.
 */
export function lessonChunks(): Plugin {
  const group = (
    priority: number,
    name: (id: string) => string | undefined,
  ): CodeSplittingGroup => ({
    priority,
    name: (id: string, graph: Graph) => (isInLessons(id, graph) && name(id)) || null,
  });
  const problemOf = (id: string): string | undefined =>
    /(?:problems|components)\/([\w-]+-shark)\//.exec(id)?.[1];

  return {
    name: 'lesson-chunks',
    apply: 'build',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    // Terser's output gzips smaller than the default minifier's.
    config: () => ({
      environments: {
        client: {
          build: {
            modulePreload: false,
            minify: 'terser',
            terserOptions: {
              ecma: 2020,
              compress: { passes: 3, unsafe_arrows: true, inline: 1, sequences: false },
            },
          },
        },
      },
    }),
    // Lets each of the two files be an entry itself, with no stub in front of it.
    options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
    outputOptions: (options) => ({
      ...options,
      postBanner: ({ moduleIds }) =>
        moduleIds.some((id) => LESSON_ENTRY.test(id)) ? COMPILE_EARLY : '',
      codeSplitting: {
        groups: [group(2, (id) => (problemOf(id) ? undefined : 'player')), group(1, problemOf)],
      },
    }),
    resolveId: (id) =>
      id === '@astrojs/preact/client.js' ? resolve('src/build/hydrate.ts') : undefined,
    transform(code, id) {
      // Vite wraps each dynamic import in a preloader that ours, having no styles, can do without.
      if (id === PRELOAD_HELPER) return 'export const __vitePreload = (load) => load();';
      return id.endsWith('.tsx') ? compileJsx(code, id) : undefined;
    },
  };
}
