import { resolve } from 'node:path';
import type { CodeSplittingGroup } from 'rolldown';
import type { Plugin } from 'vite';

/** The scripts that every lesson starts from. */
const LESSON_ENTRY = /islands\/Widget\.tsx$|Header\.astro\?|build\/hydrate\.ts$/;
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
            terserOptions: { ecma: 2020, compress: { passes: 3, unsafe_arrows: true } },
          },
        },
      },
    }),
    outputOptions: (options) => ({
      ...options,
      postBanner: ({ name }) => (/^player$|-shark$/.test(name) ? COMPILE_EARLY : ''),
      codeSplitting: {
        groups: [group(2, (id) => (problemOf(id) ? undefined : 'player')), group(1, problemOf)],
      },
    }),
    resolveId: (id) =>
      id === '@astrojs/preact/client.js' ? resolve('src/build/hydrate.ts') : undefined,
    // Vite wraps each dynamic import in a preloader that ours, having no styles, can do without.
    transform: (_, id) =>
      id === PRELOAD_HELPER ? 'export const __vitePreload = (load) => load();' : undefined,
  };
}
