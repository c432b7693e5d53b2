import type { CodeLanguage } from '../definition.ts';

export const js: CodeLanguage = {
  id: 'js',
  label: 'JavaScript',
  fileName: 'main.js',
  grammar: 'js',
  commentMark: '//',
  exercises: {
    unhide: (code, name) =>
      code.replace(new RegExp(`^(\\s*)(?:let|const|var) +(?=${name}\\b)`, 'gm'), '$1'),
    hidingNote: 'write.declared-again',
    stub: () => undefined,
  },
  telltale: /\bconsole\.log\(|\brequire\(['"]|\bprocess\.stdin\b/,
  printLine: "console.log('SHARK', r, c);",
  notation: {
    words: ['false', 'true', 'null'],
    list: '[]',
    record: '{}',
    field: (name) => `${name}: `,
  },
  timeLimit: 5000,
  version: 'Node.js 24',
  loadProbes: () => import('./probes.ts'),
  loadSyntax: async () => (await import('@codemirror/lang-javascript')).javascript(),
};
