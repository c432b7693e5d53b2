export const babyShark = {
  'baby.read.n-too-big': 'N is above {max}, the largest board that we solve.',
  'baby.read.n-too-small': 'N must be at least 1.',
  'baby.read.too-few': 'The board has {found:number|numbers}, but N = {n} needs {needed}.',
  'baby.read.ragged': '{found:number|numbers} in a row of {n}.',
  'baby.read.rows-missing': 'The board has {found:row|rows} where N is {n}.',
  'baby.read.bad-cell': '{text} is not 0–6 or 9.',
  'baby.read.no-shark': 'There is no 9 on the board. Put one where the shark starts.',
  'baby.read.second-shark': 'This is a second 9, and there is only one shark.',
  'baby.read.other-problem': 'This looks like Wizard Shark input. Baby Shark needs N, then N rows.',
  'baby.notice.n': 'N is {n}. The contest never goes above 20 or below 2.',
  'baby.notice.n-inferred': 'There is no size line, so N was taken from the board: {n}.',

  'baby.fish-count': '{count} fish',
  'baby.step.start':
    'The 9 puts the shark on {cell}. That cell is water, and the shark’s size is {size}.',
  'baby.step.search':
    'A new search begins. Its first frontier is the shark’s own cell, {cell}, 0 steps away.',
  'baby.step.spread':
    'No food yet, so the frontier spreads to the {count:cell|cells} at distance {distance}.',
  'baby.step.wall':
    'The frontier moves out to distance {distance}, but not into {cell}: that {fish} is bigger than the size-{size} shark.',
  'baby.step.equal':
    'The {size} on {cell} joins the frontier at distance {distance}: it is the shark’s own size, so it can be passed but not eaten.',
  'baby.step.found':
    'The {fish} on {cell} is smaller than the size-{size} shark, and no other food is within {distance:step|steps}, so the search ends.',
  'baby.step.tied':
    '{cells} are edible and equally near, {distance:step|steps} away, so the search ends in a tie.',
  'baby.step.row-wins': '{cells} are equally near; {kept} wins because row {row} is the highest.',
  'baby.step.row-ties':
    'Row {row} is the highest, so the lower fish drop out; {kept} are still tied.',
  'baby.step.column-wins':
    'The tied fish share row {row}; {cell} wins because column {column} is furthest left.',
  'baby.step.path':
    'The shortest way to {cell} is {distance:step|steps} long, so the swim will take {distance:second|seconds}.',
  'baby.step.eat':
    'The swim makes the time {before} + {distance} = {time}, and eating is free. That is meal {eaten} of the {size} needed to grow.',
  'baby.step.grow':
    '{old} meals at size {old} make the shark size {size}, and its count restarts from 0.',
  'baby.step.no-food':
    'No fish is smaller than the size-{size} shark, so it stops. This last search is free: the answer is {time}.',
  'baby.step.cut-off':
    'The search ran out of cells with {left:edible fish|edible fish} still out of reach, so the shark stops. The answer is {time}.',

  'baby.chapter': 'By meal',
  'baby.fine': 'By frontier',
  'baby.size': 'Size',
  'baby.meals': 'Meals to grow',
  'baby.time': 'Time',
  'baby.queue': 'Queue (the frontier, in the order found)',
  'baby.queue-empty': 'empty',
  'baby.queue-more': '+{count} more',
  'baby.look.water': 'water',
  'baby.look.food': 'food',
  'baby.look.passable': 'can pass',
  'baby.look.wall': 'wall',
  'baby.frontier': 'frontier',
  'baby.cell.fish': 'size-{fish} fish, {look}',
  'baby.cell.shark': 'shark of size {size}',
  'baby.cell.distance': 'distance {distance}',
  'baby.candidate': 'nearest food',
  'baby.key.food': 'smaller: food',
  'baby.key.passable': 'same size: can pass',
  'baby.key.wall': 'bigger: a wall',
  'baby.key.visited': 'visited, with distance',
};
