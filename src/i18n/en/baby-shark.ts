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
  'baby.read.header': 'The first line has two numbers; it needs N alone.',
  'baby.read.headers': 'Some of these may be row and column numbers. Remove them, or put N first.',
  'baby.notice.n': 'N is {n}. The contest never goes above 20 or below 2.',
  'baby.notice.n-inferred': 'There is no size line, so N was taken from the board: {n}.',
  'baby.notice.headers': 'The row and column numbers were left out.',

  'baby.fish-count': '{count} fish',
  'baby.step.start':
    'The 9 puts the shark on {cell}. That cell is water, and the shark’s size is {size}.',
  'baby.step.search': 'A new search begins at the shark’s own cell, {cell}, which is 0 steps away.',
  'baby.step.spread':
    'No food yet, so the search spreads to ring {distance}, which has {count} cells.',
  'baby.step.wall':
    'The search spreads to ring {distance}, but not into {cell}: that {fish} is bigger than the size-{size} shark.',
  'baby.step.equal':
    'Ring {distance} reaches the fish on {cell}. It is the shark’s own size, so it can be passed but not eaten.',
  'baby.step.found':
    'There is food on {cell}, and no other within {distance:step|steps}, so the search ends.',
  'baby.step.tied':
    '{cells} are edible and equally near, {distance:step|steps} away, so the search ends in a tie.',
  'baby.step.row-wins':
    'Of fish that are equally near, {kept} wins because row {row} is the highest.',
  'baby.step.row-ties':
    'Row {row} is the highest, so the lower fish drop out; {kept} are still tied.',
  'baby.step.column-wins':
    'The tied fish share a row; {cell} wins because column {column} is furthest left.',
  'baby.step.path':
    'The shortest way to {cell} is {distance:step|steps} long, so the swim will take {distance:second|seconds}.',
  'baby.step.eat':
    'The swim makes the time {before} + {distance} = {time}, and eating is free. That is meal {eaten} of the {size} needed to grow.',
  'baby.step.grow':
    '{old} meals at size {old} make the shark size {size}, and its count restarts from 0.',
  'baby.step.no-food':
    'No fish is smaller than the shark, so it stops. Looking took no time: the answer is {time}.',
  'baby.step.cut-off':
    'The search ran out of cells with {left:edible fish|edible fish} still out of reach, so the shark stops. The answer is {time}.',
  'baby.step.creep':
    'No food yet, so the search moves on to {cell}, the only cell in ring {distance}.',

  'baby.size': 'Size',
  'baby.by-meal': 'By meal',
  'baby.by-frontier': 'By ring',
  'baby.by-cell': 'By cell',
  'baby.method.textbook': 'Textbook form: fill the table, then scan it',
  'baby.method.mark-late': 'Mark cells when they leave the queue',
  'baby.meals': 'Meals',
  'baby.meal-of': 'Meal {meal} of {meals}',
  'baby.last-search': 'Last search',
  'baby.last-mark': 'end',
  'baby.time': 'Time',
  'baby.queue': 'Queue, front first: {count} waiting',
  'baby.queue.out': 'Out',
  'baby.queue.front': 'front',
  'baby.queue.name': 'Queue',
  'baby.queue.back': 'back',
  'baby.repeat': 'duplicate',
  'baby.look.water': 'water',
  'baby.look.food': 'food',
  'baby.look.passable': 'can pass',
  'baby.look.wall': 'wall',
  'baby.popped': 'being looked at',
  'baby.cell.fish': 'size-{fish} fish, {look}',
  'baby.cell.shark': 'shark of size {size}',
  'baby.cell.distance': 'distance {distance}',
  'baby.cell.pop': '{cell} leaves the front of the queue. Its four neighbours are tried next.',
  'baby.cell.pop-back': '{cell} is taken from the back, ahead of cells that have waited longer.',
  'baby.cell.edge': 'Looking {way} from {from}: that is off the board.',
  'baby.cell.seen':
    'Looking {way}: {cell} already has a distance, {distance}, so it does not join again.',
  'baby.cell.wall':
    'Looking {way}: the {fish} on {cell} is bigger than the size-{size} shark, so it is a wall.',
  'baby.cell.push':
    'Looking {way}: {cell} is new, so it gets distance {here} + 1 = {distance} and joins the back of the queue.',
  'baby.cell.food':
    'Looking {way}: {cell} gets distance {here} + 1 = {distance} and joins the queue. It holds food, so no further ring will be needed.',
  'baby.cell.equal-wall':
    'Looking {way}: the fish on {cell} is the shark’s own size, but this program takes it for a wall.',
  'baby.cell.through':
    'Looking {way}: the fish on {cell} is bigger, but this program lets nothing block. It gets distance {distance} and joins the queue.',
  'baby.cell.equal-food':
    'Looking {way}: {cell} joins the queue at distance {distance}. Its fish is the shark’s own size, which this program counts as food.',
  'baby.flood.begin':
    'The shark’s own cell, {cell}, gets distance 0. It is the only cell in the queue.',
  'baby.flood.frontier':
    'All nearer cells have left. The queue now holds one whole ring: {count:cell|cells} at distance {distance}.',
  'baby.flood.full':
    'The queue is empty, so the table is finished: {count:cell|cells} reached. Now scan it, row by row, for the nearest food.',
  'baby.late.begin':
    'The shark’s own cell, {cell}, joins the queue. It will not be marked until it leaves.',
  'baby.late.pop':
    '{cell} leaves the queue, and only now is it marked with its distance, {distance}.',
  'baby.late.pop-again':
    '{cell} leaves the queue again. It is marked {distance} once more, and all its work is repeated.',
  'baby.late.push':
    'Looking {way}: {cell} has no mark, so it joins the back of the queue, still unmarked.',
  'baby.late.push-again':
    'Looking {way}: {cell} is already waiting, but it has no mark to say so. It joins again.',
  'baby.late.frontier':
    'The queue holds {entries} entries for just {count:cell|cells} at distance {distance}. Each duplicate will add its own.',
  'baby.late.full':
    'The table is right, but {entries} entries went through the queue for {count} cells. Now it is scanned for food.',
  'baby.late.gave-up':
    '{entries} entries for {count} cells, and still going! We skip to the finished table, which is scanned for food.',
  'baby.scan.unreached': '{cell} is food, but it has no distance: the search never got there.',
  'baby.scan.first':
    '{cell} is the first reachable food in the scan, at distance {distance}. It is the best so far.',
  'baby.scan.nearer':
    '{cell} is nearer than {best}: {distance} < {nearest}. It becomes the best so far.',
  'baby.scan.tie':
    '{cell} is just as near, but {distance} < {nearest} is false. {best} came first in the scan, so it stays.',
  'baby.scan.further': '{cell} is further away: {distance} < {nearest} is false, so {best} stays.',
  'baby.way.0': 'up',
  'baby.way.1': 'left',
  'baby.way.2': 'right',
  'baby.way.3': 'down',
  'baby.outside': 'outside',
  'baby.waiting': '{count} waiting',
  'baby.key.food': 'food',
  'baby.key.fish': 'a fish',
  'baby.key.candidate': 'nearest food',
  'baby.key.route': 'shortest way',
  'baby.key.passable': 'same size: can pass',
  'baby.key.wall': 'wall',
  'baby.key.bumped': 'stopped the search',
  'baby.key.dropped': 'lost the tie',
  'baby.key.visited': 'reached earlier',
  'baby.key.frontier': 'this ring',
  'baby.key.next': 'next ring',
  'baby.dial': 'Board size',
  'baby.tool.fish': 'Paint a size-{fish} fish',
  'baby.tool.erase': 'Erase',

  'baby.ask.next-fish': 'Which fish does the shark eat next? Pick it on the board.',
  'baby.ask.no-fish': 'None: it stops',
  'baby.ask.frontier':
    'Which cells are {distance:step|steps} away, by the shortest way? Pick them all.',
  'baby.ask.no-cell': 'None',
  'baby.ask.time': 'What will the time be just after the next meal?',
  'baby.ask.size': 'This will be meal number {chapter}. What size is the shark after it?',
  'baby.ask.pop': 'Which cell leaves the queue next? Pick it.',
  'baby.ask.push': 'Look round {from}: up, left, right, down. Which cell joins the queue next?',
  'baby.ask.no-more': 'No more join',
  'baby.ask.finished': 'Finished! The queue is empty, and you have run a whole BFS by hand.',
  'baby.why.stops': 'No edible fish can be reached, so the shark stops.',
  'baby.why.food-left': 'There is still food that the shark can reach.',
  'baby.why.nearest': '{cell} is {distance:step|steps} away, and no other food is as near.',
  'baby.why.wins-tie':
    'Of the fish {distance:step|steps} away, {cell} is the topmost, then the leftmost.',
  'baby.why.water': '{cell} is only water.',
  'baby.why.passable': 'That fish is the shark’s own size: it can be passed, but not eaten.',
  'baby.why.wall': 'That {fish} is bigger than the size-{size} shark, so it is a wall.',
  'baby.why.cut-off': '{cell} is small enough, but walls close every way to it.',
  'baby.why.further':
    'The shortest way to {cell} is {distance} steps, and there is food at {nearest}.',
  'baby.why.lower': '{cell} is just as near as the winner, but lower.',
  'baby.why.righter':
    '{cell} is just as near and in the same row as the winner, but further right.',
  'baby.why.exhausted': 'The shark can reach no cell that is so far away.',
  'baby.why.can-spread': 'The shark can reach at least one cell that is so far away.',
  'baby.why.joins': '{cell} is open, and the shortest way to it is {distance:step|steps}.',
  'baby.why.joins-equal':
    'The fish on {cell} is the shark’s own size, so it lets the shark through.',
  'baby.why.visited': '{cell} has been reached already, at distance {distance}.',
  'baby.why.not-beside':
    '{cell} cannot be reached in {distance:step|steps} up, down, left or right.',
  'baby.why.time': 'The time was {before}, and {cell} is {distance:step|steps} away.',
  'baby.why.eating-is-free': 'That is one too many. Eating takes no time.',
  'baby.why.through-wall': 'That would be a swim straight through a wall.',
  'baby.why.clock-runs-on': 'That is this swim alone. The clock already shows {before}.',
  'baby.why.last-step': 'That is one too few. The step onto the fish counts too.',
  'baby.why.grows':
    'This is meal {eaten} since it became size {size}, which is just enough to grow.',
  'baby.why.not-yet': 'This is only meal {eaten} since it became size {size}, and it needs {size}.',
  'baby.why.one-at-a-time': 'The shark grows by 1 at most, whatever the size of the fish.',
  'baby.why.front': '{cell} was at the front: it had waited longest.',
  'baby.why.waits': '{cell} is in the queue, but not at the front.',
  'baby.why.not-queued': '{cell} is not in the queue.',
  'baby.why.pushed': '{cell} was new and open, so it joined the back.',
  'baby.why.no-neighbour': '{cell} is not a neighbour of {from}.',
  'baby.why.later-way': '{cell} will join, but another neighbour is tried before it.',
  'baby.why.done': '{from} has no new neighbour left.',
  'baby.why.not-done': '{from} still has a neighbour that is open and has no distance.',
  'baby.measure': '{fish} fish on {n}×{n}',
  'baby.does.start': 'the shark is ready to start',
  'baby.does.head': 'the shark heads for {cell}, {distance:step|steps} away',
  'baby.does.eat': 'the time is {time}, the size is {size} and the meal count is {eaten}',
  'baby.does.stop': 'the shark stops, and the program prints {answer}',
  'baby.does.eat-itself': 'the shark eats its own 9, again and again',
  'baby.does.search-on': 'the shark repeats the same search for ever',
  'baby.work.per-fish': 'One search for each fish',
  'baby.work.whole-board': 'One whole-board search for each meal',
  'baby.work.first-food': 'Stopping at the first ring with food',
  'baby.step.size-wins':
    'Of fish that are equally near, {kept} wins because its size, {fish}, is the biggest.',
  'baby.step.size-ties':
    'Size {fish} is the biggest, so the smaller fish drop out; {kept} are still tied.',
  'baby.step.low-row-wins':
    'The tied fish have one size; {kept} wins because row {row} is nearest the bottom.',
  'baby.step.low-row-ties':
    'Row {row} is nearest the bottom, so the fish above it drop out; {kept} are still tied.',
  'baby.step.fill':
    'The swim makes the time {before} + {distance} = {time}. The fish adds {meal} to the belly, which now holds {eaten} of the {size} needed to grow.',
  'baby.step.digest': 'Growing to size {size} takes {old} out of the belly, which leaves {eaten}.',
  'baby.belly': 'Belly',
  'baby.does.fill': 'the time is {time}, the size is {size} and the belly holds {eaten}',
  'baby.tie.top': 'the top one wins',
  'baby.tie.left': 'the leftmost wins, as they share a row',
  'baby.tie.big': 'the bigger one wins',
  'baby.tie.bottom': 'the bottom one wins, as they have one size',
};
