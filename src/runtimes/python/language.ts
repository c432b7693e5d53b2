import type { CodeLanguage } from '../definition.ts';

export const python: CodeLanguage = {
  id: 'python',
  label: 'Python',
  fileName: 'main.py',
  grammar: 'python',
  commentMark: '#',
  exercises: {
    unhide: (code, name) =>
      new RegExp(`^\\s*(\\w+, *)*${name}(, *\\w+)* *[-+]?=(?!=)`, 'm').test(code) &&
      !new RegExp(`\\bglobal\\b.*\\b${name}\\b`).test(code)
        ? code.replace(/^def .*\n+([ \t]+)/gm, `$&global ${name}\n$1`)
        : code,
    hidingNote: 'write.not-global',
    stub: () => 'pass',
  },
  telltale: /^[ \t]*(?:def \w+\(.*\):|(?:from \w+ )?import [\w, ]+|for .+ in .+:)\s*$/m,
  printLine: 'print("SHARK", r, c)',
  notation: {
    words: ['False', 'True', 'None'],
    list: '[]',
    record: '()',
    field: (name) => `${name}=`,
  },
  // The judge, too, gives Python longer.
  timeLimit: 12_000,
  version: 'Python 3.14',
  takesSnapshot: true,
  loadSyntax: async () => (await import('@codemirror/lang-python')).python(),
};
