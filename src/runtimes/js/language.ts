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
    report: (label, names) => `console.log('${label}', String([${names}]));`,
  },
  telltale: /\bconsole\.log\(|\brequire\(['"]|\bprocess\.stdin\b/,
  printLines: {
    place: "console.log('SHARK', r, c);",
    withFish: "console.log('SHARK', r, c, JSON.stringify(fish));",
  },
  timeLimit: 5000,
  version: 'Node.js 24',
  loadSyntax: async () => (await import('@codemirror/lang-javascript')).javascript(),
};
