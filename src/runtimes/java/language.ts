import type { CodeLanguage } from '../definition.ts';

export const java: CodeLanguage = {
  id: 'java',
  label: 'Java',
  fileName: 'Main.java',
  grammar: 'java',
  commentMark: '//',
  exercises: {
    unhide: (code, name) =>
      code.replace(new RegExp(`^(\\s*)(?:int(?:\\[\\])*|var) +(?=${name}\\b)`, 'gm'), '$1'),
    hidingNote: 'write.declared-again',
    stub(header) {
      const [, type = ''] = /static (\S+)/.exec(header) ?? [];
      return type === 'void'
        ? undefined
        : `return ${{ boolean: 'false', int: '0' }[type] ?? 'null'};`;
    },
  },
  telltale: /\bstatic\s+void\s+main\s*\(|^import java\./m,
  printLine: 'System.out.println("SHARK " + r + " " + c);',
  notation: {
    words: ['false', 'true', 'null'],
    list: '[]',
    record: '[]',
    field: (name) => `${name}=`,
  },
  // The judge, too, gives Java longer.
  timeLimit: 8000,
  version: 'Java 21 (javac, TeaVM 0.13)',
  loadProbes: () => import('./probes.ts'),
  loadSyntax: async () => (await import('@codemirror/lang-java')).java(),
};
