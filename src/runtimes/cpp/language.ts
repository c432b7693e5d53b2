import type { CodeLanguage } from '../definition.ts';

export const cpp: CodeLanguage = {
  id: 'cpp',
  label: 'C++',
  fileName: 'main.cpp',
  grammar: 'cpp',
  commentMark: '//',
  exercises: {
    unhide: (code, name) =>
      code.replace(new RegExp(`^(\\s*)(?:int|auto) +(?=${name}\\b)`, 'gm'), '$1'),
    hidingNote: 'write.declared-again',
    stub: (header) => (/\bvoid /.test(header) ? undefined : 'return {};'),
  },
  telltale: /^[ \t]*(?:using namespace std|#include\s*<(?:bits\/stdc\+\+\.h|[a-z_]+)>)/m,
  printLine: 'printf("SHARK %d %d\\n", r, c);',
  notation: {
    words: ['false', 'true', 'nullptr'],
    list: '{}',
    record: '{}',
    field: (name) => `.${name} = `,
  },
  timeLimit: 5000,
  version: 'C++17 (Clang 22, libc++)',
  loadProbes: () => import('./probes.ts'),
  loadSyntax: async () => (await import('@codemirror/lang-cpp')).cpp(),
};
