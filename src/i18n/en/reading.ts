/** Refusals that both problems share. */
export const reading = {
  'read.at-line': 'Line {line}: {cause}',
  'read.empty': 'There is nothing to read: no numbers were found.',
  'read.too-long': 'The text is longer than 1 MB, which is more than any input needs.',
  'read.not-number': '“{text}” is not a number.',
  'read.unreadable': 'Some characters cannot be read. Save the file as UTF-8, or paste its text.',
  'read.not-whole': '{text} is not a whole number.',
  'read.too-many': 'There are more numbers than expected. Remove them, or correct the first line.',
  'read.second-input': 'More numbers follow the expected output. Keep one input only.',
  'read.text-before': 'There is text before the numbers. Remove it.',
  'judge.boj': 'Baekjoon',
  'judge.codetree': 'Codetree',
  'judge.swea': 'SW Expert Academy',
  'judge.read.codetree':
    'This is read in Codetree’s form: Pac-Man’s line second, and directions from ↑.',
  'judge.read.swea': 'The first number is taken for a count, so this is read as one of many cases.',
  'judge.read-as-chosen':
    'Without line breaks, this fits another judge’s form too. It is read as {judge} would give it.',
  'judge.many-cases': 'There are {cases} cases here, in SW Expert Academy’s form. Keep only one.',
};
