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
    report: (label, names) =>
      `System.out.println("${label} " + Arrays.deepToString(new Object[] {${names}}));`,
  },
  telltale: /\bstatic\s+void\s+main\s*\(|^import java\./m,
  printLines: {
    place: 'System.out.println("SHARK " + r + " " + c);',
    withFish:
      'System.out.println("SHARK " + r + " " + c + " " + java.util.Arrays.deepToString(fish));',
  },
  // The judge, too, gives Java longer.
  timeLimit: 8000,
  version: 'Java 21 (javac, TeaVM 0.13)',
  loadSyntax: async () => (await import('@codemirror/lang-java')).java(),
};
