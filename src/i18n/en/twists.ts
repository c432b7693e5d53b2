export const twists = {
  'twist.samples': 'Run the samples',
  'twist.submit': 'Submit',
  'twist.more': 'Show me the counterexample',
  'twist.missed': 'The statement says:',
  'twist.onward': 'See what changed ↓',
  'finding.samples-right': 'Right on both samples. Submit it to try the hidden cases.',

  // Each is in a twist's statement, word for word.
  'sentence.nearest-order':
    'If several are equally near, it takes the biggest of them; if that leaves several, the one with the largest row number; and if that too leaves several, the one with the smallest column number.',
  'sentence.belly-fills':
    'The shark’s belly holds an amount of food, 0 at first, and each meal adds the size of the fish that was eaten.',
  'sentence.belly-full':
    'If after a meal the belly holds the shark’s size or more, the shark at once grows by 1, and by no more.',
  'sentence.belly-keeps':
    'Its old size is then subtracted from the belly: a shark of size 3 with 4 in its belly becomes one of size 4 with 1.',
  'sentence.edges-join':
    'A step up from row 1 arrives in row N, and a step down from row N in row 1, in the same column; a step left from column 1 arrives in column N, and a step right from column N in column 1, in the same row.',
  'sentence.ends-high':
    'If several remove as many, it takes the one whose last cell has the smallest row number, and of those the one whose last cell has the smallest column number.',
  'sentence.ends-alike':
    'If several still remain, write a route’s steps in order as digits, 1 for up, 2 for left, 3 for down and 4 for right, and take the route with the smallest number.',
  'sentence.copies-fail':
    'But if that cell holds the shark, or smells, the copy is discarded and never appears.',
  'sentence.copies-judged':
    'This is judged with the shark where its three steps ended, and with the smell that was made in this round or the one before.',
  'sentence.copies-traceless': 'A discarded copy makes no smell.',
  'sentence.four-steps':
    'Third, the shark follows a route of exactly four steps, each to the next cell up, left, down or right, and never off the grid.',
  'sentence.no-return':
    'The four cells that it enters must differ from each other, and from the cell where it began this round.',
};
