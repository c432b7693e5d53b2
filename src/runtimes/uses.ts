import type { Source, Use } from '../checker/uses.ts';
import { tidy } from './syntax.ts';

interface Reader extends Omit<Source['language'], 'id'> {
  extensions: string[];
  load(): Promise<{ listUses(source: string): Use[] }>;
}

/** Apart from `languages.ts`, so that the command need not bundle an editor. */
const READERS: Record<string, Reader> = {
  python: {
    label: 'Python',
    series: 'Python 3.',
    extensions: ['py'],
    load: () => import('./python/uses.ts'),
  },
  cpp: {
    label: 'C++',
    series: 'C++',
    extensions: ['cpp', 'cc', 'cxx'],
    load: () => import('./cpp/uses.ts'),
  },
  c: { label: 'C', series: 'C', extensions: ['c'], load: () => import('./cpp/uses.ts') },
  java: {
    label: 'Java',
    series: 'Java ',
    extensions: ['java'],
    load: () => import('./java/uses.ts'),
  },
  js: {
    label: 'JavaScript',
    series: 'Node ',
    extensions: ['js', 'cjs', 'mjs'],
    load: () => import('./js/uses.ts'),
  },
};

export const findLanguageOf = (fileName: string): string | undefined =>
  Object.keys(READERS).find((id) =>
    READERS[id].extensions.some((one) => fileName.endsWith(`.${one}`)),
  );

/** `more` is what its compiler found. */
export async function readSource(id: string, text: string, more: Use[] = []): Promise<Source> {
  const { label, series, load } = READERS[id];
  const uses = [...(await load()).listUses(tidy(text)), ...more];
  return { language: { id, label, series }, uses: uses.sort((a, b) => a.line - b.line) };
}
