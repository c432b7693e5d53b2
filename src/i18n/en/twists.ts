export const twists = {
  'twist.samples': 'Run the samples',
  'twist.submit': 'Submit',
  'twist.more': 'Show me the counterexample',
  'twist.missed': 'The statement says:',
  'twist.onward': 'See what changed ↓',
  'finding.samples-right': 'Right on both samples. Submit it to try the hidden cases.',

  // Each is in a twist's statement, word for word.
  'sentence.nearest-order':
    'If several are equally near, it takes the biggest of them; if that leaves several, the one nearest the bottom edge; and if that too leaves several, the leftmost.',
  'sentence.belly-fills':
    'The shark’s belly holds 0 at first, and each meal adds the size of the fish that was eaten.',
  'sentence.belly-full':
    'If after a meal the belly holds the shark’s size or more, the shark at once grows by 1.',
  'sentence.belly-keeps':
    'Growing takes from the belly the size that the shark had before, and the rest stays there.',
  'sentence.edges-join':
    'A step up from row 1 arrives in row N of the same column, a step left from column 1 arrives in column N of the same row, and the opposite steps lead back; each is one step like any other.',
  'sentence.ends-high':
    'If several remove as many, it takes the one whose last cell has the smallest row number, and of those the one whose last cell has the smallest column number.',
  'sentence.ends-alike':
    'If several still remain, write each step as a digit, 1 for up, 2 for left, 3 for down and 4 for right, and take the route with the smallest three-digit number.',
  'sentence.copies-fail': 'A copy whose cell holds the shark, or smells, is lost for good.',
  'sentence.copies-judged':
    'What counts is how the cell is now, after the shark has moved and the smell has faded.',
  'sentence.copies-traceless': 'A lost copy leaves no smell.',
  'sentence.four-steps':
    'Then the shark takes exactly four steps, each to the next cell up, left, down or right, and never off the grid.',
  'sentence.no-return':
    'In those steps it may not enter any cell twice, nor the cell where it began them.',
};
