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
    report(label, names, isTable) {
      const values = isTable
        ? `for (auto& row : ${names[0]}) for (auto& cell : row) for (int count : cell) cout << ' ' << count;`
        : names.map((name) => `cout << ' ' << ${name};`).join(' ');
      return `cout << "${label}"; ${values} cout << endl;`;
    },
  },
  telltale: /^[ \t]*(?:using namespace std|#include\s*<(?:bits\/stdc\+\+\.h|[a-z_]+)>)/m,
  printLines: {
    place: 'printf("SHARK %d %d\\n", r, c);',
    withFish:
      'printf("SHARK %d %d", r, c); for (int i = 0; i < 128; i++) printf(" %d", (int)fish[i / 32][i / 8 % 4][i % 8]); puts("");',
  },
  timeLimit: 5000,
  version: 'C++17 (Clang 22, libc++)',
  loadSyntax: async () => (await import('@codemirror/lang-cpp')).cpp(),
};
