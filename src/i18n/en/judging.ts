export const judging = {
  'finding.refused':
    'The answers are right in all {cases:case|cases}, but {judge} would reject this program.',
  'finding.refused-here': 'The answer is right, but {judge} would reject this program.',
  'finding.refused-unseen':
    '{judge} would reject this program, and we cannot see its answers until that is changed.',
  'finding.other-judge':
    'Your program reads its input in {judge}’s form, and you have chosen {chosen}.',
  'finding.not-reset':
    'Your program is right on each of these cases alone, and fails when one follows another. Something is not reset between cases.',
  'finding.leftovers': 'The next case begins with what the last one left in {names}.',
  'finding.miscounted':
    'Your program should print one line for each case, and does not. Loop as many times as the first number says.',
  'finding.submit-as': '`{name}` needs {version}, so submit it as {offer}.',
  'finding.may-lack': '`{name}` needs {version}. We are not sure that {judge} has it.',
  'judge.most-rounds': 'Codetree never gives more than {most} rounds.',
  'objection.read': 'It reads `{name}`, and {judge} has no such file. Read standard input instead.',
  'objection.wrote': 'It writes to `{name}`, and {judge} takes only standard output. Remove that.',
  'objection.prints':
    'It prints more than the answer. Remove the debug prints, or send them to standard error.',
  'objection.numbered':
    '{judge} wants each answer after its case’s number, counted from 1, as in `#1 14`.',
  'objection.unnumbered': '{judge} wants only the answer, with no `#1`.',
  'objection.print-lines':
    'We pass over your `SHARK` lines, but a judge would not. Remove them before you submit.',
  'objection.language': '{judge} does not take {language}.',
  'objection.package': 'Remove the `package` line.',
  'objection.class': 'Rename the class `{name}` to `{wanted}`.',
  'objection.banned': '{judge} does not allow `{name}`. Do without it, and read with `input()`.',
  'objection.newer': '`{name}` needs {version}, which {judge} does not have.',
  'doubt.pypy': 'Only PyPy has `{name}`, so submit it as PyPy.',
  'doubt.system': 'A judge may not allow `system`, and has no window to pause. Remove that line.',
  'doubt.include':
    '`{name}` is from `<{header}>`, which you do not include. It builds here, but may not on a judge.',
  'doubt.random':
    '`{name}` gives other numbers on a judge. If your answer depends on them, we cannot tell what it is there.',
  'doubt.order':
    'The items of `{name}` come in another order on a judge. If your answer depends on it, we cannot tell what it is there.',
};
