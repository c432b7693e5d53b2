export const hints = {
  'hint.baby-shark.board.1':
    'Look at every cell, with one loop for the rows and one for the columns.',
  'hint.baby-shark.board.2':
    'Once the shark has left, its first cell is water. A 9 that stays there is a wall for ever, so write 0 over it.',
  'hint.baby-shark.passing.1':
    'There are three cases: smaller, equal and bigger. Which of them block the way?',
  'hint.baby-shark.passing.2':
    'Only a bigger fish blocks. Water is 0, so it needs no case of its own.',
  'hint.baby-shark.eating.1': 'A fish of the shark’s own size can be passed, but not eaten.',
  'hint.baby-shark.eating.2':
    'Water is 0, which is smaller than any shark, but is not food. You need two tests.',
  'hint.baby-shark.distance.1':
    'You need a table of distances, all −1, and a queue. Give the shark’s cell distance 0, and put it in the queue.',
  'hint.baby-shark.distance.2':
    'Take a cell from the front, and try its four neighbours. Skip one that is off the board, already has a distance, or cannot be passed. Any other is one step further: write that down, and put it at the back.',
  'hint.baby-shark.distance.3':
    'When a neighbour is food, list it and note its distance. Do not stop yet: others may be as near. Stop when the cell that you take out is itself that far away.',
  'hint.baby-shark.ties.1':
    'The list is in the order in which the search found them, which is not always top to bottom.',
  'hint.baby-shark.ties.2':
    'Keep the best so far. A cell beats it with a smaller row, or with the same row and a smaller column.',
  'hint.baby-shark.meal.1': 'Three things change: the clock, the board, and where the shark is.',
  'hint.baby-shark.meal.2':
    'Add the distance and nothing more, since eating takes no time. The cell becomes 0.',
  'hint.baby-shark.growth.1': 'Count this meal first. Then compare the count with the size.',
  'hint.baby-shark.growth.2': 'When the shark grows, the count starts again from 0.',
  'hint.baby-shark.stopping.1':
    'Loop for ever: search, choose, eat, grow. One thing must end the loop.',
  'hint.baby-shark.stopping.2':
    'Stop when the search finds no food. Do not look at the board for small fish: some may be out of reach.',
  'hint.wizard-shark.board.1':
    'The input counts rows, columns and directions from 1. The table counts all three from 0.',
  'hint.wizard-shark.board.2':
    'Two fish can have the same cell and direction, so add 1 to the counter; do not set it to 1.',
  'hint.wizard-shark.copy.1':
    'A copy that shares a row or a cell with the original changes when the original does.',
  'hint.wizard-shark.copy.2':
    'The sure way: make a new table, and copy all 4×4×8 numbers with three loops.',
  'hint.wizard-shark.swim.1':
    'Three things block a fish: the edge, the shark and smell. Other fish do not.',
  'hint.wizard-shark.swim.2':
    'Test the edge first, so that you never ask about the smell of a cell that is off the grid.',
  'hint.wizard-shark.turn.1':
    'Try up to eight directions, beginning with the one that it faces. Return at the first free cell.',
  'hint.wizard-shark.turn.2':
    'The directions are numbered clockwise, so a counter-clockwise turn subtracts 1. After `k` turns it faces `(d - k + 8) % 8`.',
  'hint.wizard-shark.turn.3':
    'Return the new direction along with the new cell. If all eight fail, return just what you were given.',
  'hint.wizard-shark.routes.1':
    'Before the search, fill in every cell’s total, and forget the last round’s best.',
  'hint.wizard-shark.routes.2':
    'The shark must move even if it catches nothing. A route wins only by beating the best catch, so start that below 0.',
  'hint.wizard-shark.catch.1':
    'Take the three steps in turn. The cell that the shark starts on does not count, unless it comes back there.',
  'hint.wizard-shark.catch.2':
    'Only a cell that has fish gets smell. Test for that before you set its eight counters to 0.',
  'hint.wizard-shark.ties.1':
    'Begin with the end: if the route has three steps, compare it with the best so far, and return.',
  'hint.wizard-shark.ties.2':
    'Otherwise try each of the four steps that stays on the grid. Note the fish in that cell, empty it, call yourself with the longer route and the bigger catch, and then put the fish back.',
  'hint.wizard-shark.ties.3':
    'Tried in the table’s order, routes come in dictionary order. So only a strictly bigger catch may replace the best.',
  'hint.wizard-shark.smell.1':
    'Use each cell’s number as a timer: set it on a catch, take 1 off at each fade, and call the cell smelly while it is above 0.',
  'hint.wizard-shark.smell.2':
    'Count the fades before the last swim that it must block: this round’s, and the next round’s. It must still be above 0 after both.',
  'hint.wizard-shark.duplicates.1':
    'The copies join the fish that are already there, so add; do not replace.',
  'hint.wizard-shark.duplicates.2':
    'Neither the shark nor smell stops a copy, so there is nothing to test: just three loops.',
  'hint.wizard-shark.counting.1':
    'Fish that share a cell and a direction all go the same way. Work out the move once, and move the whole count.',
  'hint.wizard-shark.counting.2':
    'Write into a new table, or a group may be moved twice. Two groups can arrive at one counter, so add.',
  'hint.wizard-shark.round.1': 'The order is: copy, swim, shark, fade, copies appear.',
  'hint.wizard-shark.round.2':
    'Two of the functions only return a table. Keep the copies in a variable until the end, and store the moved fish in `fish`.',
  'hint.baby-shark.queue.1':
    'Fill the table with −1, for “not reached”. Give the shark’s cell 0, and put it in a queue.',
  'hint.baby-shark.queue.2':
    'Take a cell from the front, and try its four neighbours. Skip one that is off the board, already has a distance, or cannot be passed. Any other is one step further: write that down, and put it at the back.',
};
