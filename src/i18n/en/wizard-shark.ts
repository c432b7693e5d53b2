export const wizardShark = {
  'wizard.read.header': 'The first line needs two numbers, M and S, but has {found}.',
  'wizard.read.too-big': '{name} is above {max}, the most that we solve.',
  'wizard.read.negative': '{name} cannot be negative.',
  'wizard.read.bad-row': 'There is no row {text}: rows count from 1 to 4.',
  'wizard.read.bad-column': 'There is no column {text}: columns count from 1 to 4.',
  'wizard.read.bad-direction': 'The direction, {text}, is not 1–8.',
  'wizard.read.fish-line': 'A fish needs three numbers (row, column, direction), not {found}.',
  'wizard.read.fish-count': 'The input lists {found} fish where M is {m}.',
  'wizard.read.no-shark': 'There is no line for the shark. End with its row and column.',
  'wizard.read.shark-line':
    'M is {m}, so this should be the shark’s row and column, but it has {found:number|numbers}.',
  'wizard.read.other-problem':
    'This looks like Baby Shark input. Wizard Shark begins with M and S.',
  'wizard.notice.m': 'M is {m}. The contest keeps it from 1 to 10.',
  'wizard.notice.s': 'S is {s}. The contest keeps it from 1 to 100.',
  'wizard.notice.million':
    'This game reaches more than 1,000,000 fish, which the contest never does. The count is still exact.',

  'wizard.obstacle.edge': 'the edge',
  'wizard.obstacle.shark': 'the shark',
  'wizard.obstacle.smell': 'smell',
  'wizard.step.start': 'The game begins with {count} fish and the shark on {cell}.',
  'wizard.step.copy':
    'Round {round} begins by recording every fish, {count} in all. The copies are not on the grid yet.',
  'wizard.step.no-fish': 'There are no fish, so nothing moves.',
  'wizard.step.straight':
    'Nothing is in the way of the {arrow} fish on {cell}, so it will swim straight to {to}.',
  'wizard.step.turns':
    'The {arrow} fish on {cell} is blocked by {obstacle}. After {turns:turn|turns} counter-clockwise it faces {turned}, where {to} is free.',
  'wizard.step.trapped':
    'The {arrow} fish on {cell} is blocked all eight ways, so it stays there, still facing {arrow}.',
  'wizard.step.swim':
    'All the fish move at once. Those with the same cell and direction go together, so moving {count} fish takes {groups:move|moves}.',
  'wizard.step.swim-each': 'All the fish move at once.',
  'wizard.step.catch-none': 'No route catches anything.',
  'wizard.step.routes':
    'From {cell}, {invalid} of the 64 routes leave the grid. Their branches are cut, which leaves {valid}.',
  'wizard.step.catch':
    'Each route scores the fish in the cells it enters. The best catch is {caught}, made by {best:route|routes}.',
  'wizard.step.clear-win':
    '{route} wins outright: it catches {caught} fish, and the next best catches {next}.',
  'wizard.step.tie': '{count} routes catch {caught}. {route} beats {rival}: {order}.',
  'wizard.step.eat':
    'The shark follows {route} and removes {caught} fish, which leaves smell on {cells}.',
  'wizard.step.eat-nothing': '{route} catches nothing, so it leaves no smell.',
  'wizard.order': 'at the {place} digit, {first} < {second}',
  'wizard.try.root':
    'The search begins at the shark’s cell, {cell}, with no steps taken and nothing caught.',
  'wizard.try.cut':
    'A {step} step {way} from {cell} would leave the grid, so its {lost} routes are cut.',
  'wizard.try.cut-one': 'A {step} step {way} from {cell} would leave the grid, so it is skipped.',
  'wizard.try.take':
    'The {step} step, {way}, empties {cell} of {took} fish. Caught so far: {caught}.',
  'wizard.try.emptied':
    'The {step} step, {way}, finds {cell} already emptied. Caught so far: {caught}.',
  'wizard.try.water': 'The {step} step, {way}, finds no fish on {cell}. Caught so far: {caught}.',
  'wizard.try.restore':
    'The search backs out of {cell} and puts {took} fish back, for other routes to find.',
  'wizard.try.no-restore':
    'The search backs out of {cell} without putting {took} fish back. Every later route will find it empty.',
  'wizard.try.back':
    'The search backs out of {cell}. This visit took nothing, so it has nothing to put back.',
  'wizard.try.scored': '{score} {verdict}',
  'wizard.no-step': '“no step”',
  'wizard.score.caught': '{route} catches {caught}.',
  'wizard.score.twice': '{route} scores {caught}: one cell’s fish are counted twice.',
  'wizard.score.not-start': '{route} scores {caught}: the fish in the starting cell are left out.',
  'wizard.score.with-start': '{route} scores {caught}, counting the starting cell.',
  'wizard.score.off-grid': 'A route leaves the grid after {route}, but still scores {caught}.',
  'wizard.score.spoiled': '{route} scores only {caught}: earlier routes left its cells empty.',
  'wizard.pick.first': 'That beats −1, so this first route is the best so far.',
  'wizard.pick.better': '{best} has only {most}, so this is the new best.',
  'wizard.pick.worse': '{best} stays the best, with {most}.',
  'wizard.pick.tie': '{caught} > {most} is false, so {best} stays, as it should: {order}.',
  'wizard.pick.tried-first':
    '{caught} > {most} is false, so {best} stays, only because it was tried first.',
  'wizard.pick.last-tie': '{caught} >= {most} is true, so it ousts {best}, which comes first.',
  'wizard.pick.above-zero': 'That beats this program’s starting best of 0.',
  'wizard.pick.not-above-zero':
    'This program’s best starts at 0, and 0 > 0 is false, so it has no route yet.',
  'wizard.heap.top':
    '{route} catches {caught}, the most yet, so it is pushed and rises to the top.',
  'wizard.heap.tie':
    '{route} is pushed. It catches {caught} too, but {top} comes first and stays on top.',
  'wizard.heap.below': '{route} is pushed. It catches less than {top}, so it stays below.',
  'wizard.outside': 'outside',
  'wizard.step.fade':
    'Every smell timer drops by 1. Its number is now how many more rounds it will block fish.',
  'wizard.step.smell-gone':
    'Every smell timer drops by 1. It reaches 0 on {cells}, so fish may swim there again.',
  'wizard.step.no-smell': 'No cell smells, so there is nothing to fade.',
  'wizard.step.appear':
    'The copies appear where they were recorded: {left} left + {count} copied = {total} fish.',
  'wizard.step.last':
    'The copies appear: {left} left + {count} copied = {total} fish. That was the last round, so it is the answer.',

  'wizard.round-of': 'Round {round} of {rounds}',
  'wizard.phases': 'Phases of a round',
  'wizard.by-round': 'By round',
  'wizard.by-phase': 'By phase',
  'wizard.by-try': 'By try',
  'wizard.method.no-restore': 'Skip the restore',
  'wizard.method.or-equal': 'Compare with >=',
  'wizard.method.loops': 'Three loops',
  'wizard.method.heap': 'Heap',
  'wizard.phase.1': 'Copy',
  'wizard.phase.2': 'Swim',
  'wizard.phase.3': 'Shark',
  'wizard.phase.4': 'Fade',
  'wizard.phase.5': 'Appear',
  'wizard.cell.empty': 'empty',
  'wizard.cell.shark': 'shark',
  'wizard.cell.fish': '{count} fish facing {direction}',
  'wizard.cell.copies': '{count:copy|copies} waiting',
  'wizard.cell.smell': 'smell, timer {timer}',
  'wizard.direction.0': 'left',
  'wizard.direction.1': 'up-left',
  'wizard.direction.2': 'up',
  'wizard.direction.3': 'up-right',
  'wizard.direction.4': 'right',
  'wizard.direction.5': 'down-right',
  'wizard.direction.6': 'down',
  'wizard.direction.7': 'down-left',
  'wizard.key.alike': 'fish alike',
  'wizard.key.crowd': 'fish in the cell',
  'wizard.key.copy': 'copy, waiting',
  'wizard.key.blocked': 'blocked',
  'wizard.key.smell': 'smell',
  'wizard.key.timer': 'smell’s timer',
  'wizard.key.cut': 'off the grid',
  'wizard.key.catch': 'fish caught',
  'wizard.key.best': 'best catch',
  'wizard.key.emptied': 'emptied',
  'wizard.key.deciding': 'first difference',
  'wizard.routes': 'The {count} routes',
  'wizard.nth.1': 'first',
  'wizard.nth.2': 'second',
  'wizard.nth.3': 'third',
  'wizard.nth-step': '{step} step',
  'wizard.route': 'Route',
  'wizard.winner': 'Wins',
  'wizard.rival': 'Loses',
  'wizard.best-so-far': 'Best so far',
  'wizard.heap': 'Heap of {count}, top first',
  'wizard.heap.taken': 'The top is taken',
  'wizard.chart': 'Fish by round, log scale',
  'wizard.total': 'Fish',
  'wizard.catches': 'catches {caught}',
  'wizard.dial': 'Rounds',
  'wizard.tool.add': 'Add a fish facing {direction}',
  'wizard.tool.turn': 'Turn a fish to face {direction}',
  'wizard.tool.remove': 'Remove a fish',
  'wizard.tool.turn-instead': 'Turn fish instead of adding them',

  'wizard.ask.direction': 'The fish on {cell} faces {arrow}. Which number is that in the input?',
  'wizard.ask.destination': 'Where does the {arrow} fish on {cell} end up? Pick the cell.',
  'wizard.ask.copy':
    'A fish has swum from {from} to {to}. Where will its copy appear? Pick the cell.',
  'wizard.ask.route':
    'Which route does the shark take? Tap its steps, on the board or in the tree.',
  'wizard.ask.smell':
    '{cell} began to smell in round {round}. In which round may fish first swim there again?',
  'wizard.ask.total':
    'The round began with {copied} fish, and the shark has left {left}. How many are there once the copies appear?',
  'wizard.ask.groups':
    'With counters, how many moves does it take to move {count} fish placed like this?',
  'wizard.ask.next-route':
    'The search has just scored {route}. Which route does it score next? Tap your way to it in the tree.',
  'wizard.why.direction': '{number} is {arrow}. Start from 1 at ← and count clockwise.',
  'wizard.why.trapped': 'All eight ways are blocked, so it stays.',
  'wizard.why.must-move':
    'A fish stays only if all eight ways are blocked, and this one has a way out.',
  'wizard.why.ahead': 'Nothing blocks {cell}, so it swims straight on.',
  'wizard.why.first-free':
    '{cell} is the first free cell, after {turns:turn|turns} counter-clockwise.',
  'wizard.why.too-far': '{cell} is more than one cell away.',
  'wizard.why.blocked': '{cell} is blocked by {obstacle}.',
  'wizard.why.later-turn':
    '{cell} is free, but turning counter-clockwise from {arrow} finds another free cell first.',
  'wizard.why.no-turn':
    '{cell} is free, but so is the cell ahead, and a fish turns only when blocked.',
  'wizard.why.recorded': 'That is where the fish was when the spell recorded it.',
  'wizard.why.recorded-earlier': 'That is where the fish is now. It was recorded before it moved.',
  'wizard.why.copy-stays': 'A copy does not move. It appears where the fish began the round.',
  'wizard.why.off-grid': '{route} leaves the grid at its {step} step.',
  'wizard.why.wins':
    '{route} catches {caught}. No route catches more, and no smaller route catches as many.',
  'wizard.why.later-route': '{route} also catches {caught}, but it comes after {winner}: {order}.',
  'wizard.why.fewer': '{route} catches {caught}, and another route catches {best}.',
  'wizard.why.counted-once':
    '{route} catches {caught}, as a cell entered twice counts once. Another route catches {best}.',
  'wizard.why.faded':
    'It blocks fish for two rounds, and fades after the shark moves in round {last}.',
  'wizard.why.renewed':
    'A later catch renews it, so it lasts until the shark has moved in round {last}.',
  'wizard.why.fades-late': 'It does fade in round {last}, but only after the fish have moved.',
  'wizard.why.still-smells': 'It still smells then, and in the round after.',
  'wizard.why.long-gone': 'It is free by then, but that is not the first round.',
  'wizard.why.total': '{left} left + {copied} copied.',
  'wizard.why.nothing-stops-copies':
    'That leaves out copies on the shark or on smell. They appear too.',
  'wizard.why.eaten-are-copied':
    'That doubles the survivors. Fish that were eaten had been copied too.',
  'wizard.why.eaten-are-gone': 'That doubles everyone. An eaten fish leaves only its copy.',
  'wizard.why.add-copies': 'Those are the survivors alone. The copies are still to come.',
  'wizard.why.groups': 'One move for each cell and direction that has any fish.',
  'wizard.why.each-fish':
    'That is one move a fish. Fish with the same cell and direction move together.',
  'wizard.why.each-cell':
    'That is one move a cell. Fish that face different ways go to different places.',
  'wizard.why.each-counter': 'That is the most it could ever be. Counters at 0 need no move.',
  'wizard.why.scored': '{route} has been scored already.',
  'wizard.why.not-yet':
    '{route} comes later. The search backs up only as far as it must, and takes the first way not yet tried.',
  'wizard.why.backs-up':
    'From {last} it backs up to the {step} step, takes the next way, and goes deep again.',
  'wizard.measure': '{fish} fish and {rounds:round|rounds}',
  'wizard.does.start': 'the same fish are ready to start',
  'wizard.does.fish': '{cell} has {count} fish facing {arrow}',
  'wizard.does.copies': '{cell} has {count:copy|copies} facing {arrow}',
  'wizard.does.smell': 'the smell timer on {cell} is {timer}',
  'wizard.does.no-smell': '{cell} does not smell',
  'wizard.does.route': 'the shark takes {route}, scored as {caught}',
  'wizard.does.stay': 'the shark stays where it is',
  'wizard.does.same-copy': 'the same fish are copied',
  'wizard.does.same-swim': 'the fish swim to the same cells',
  'wizard.does.same-choose': 'the shark takes the same route',
  'wizard.does.same-eat': 'the same fish and smell are left',
  'wizard.does.same-fade': 'the smell fades alike',
  'wizard.does.same-appear': 'the round ends with the same fish',
  'wizard.work.objects': 'One object for each fish',
  'wizard.work.counters': '128 counters',
  'wizard.ends-higher': 'its end, {end}, is higher than {other}',
  'wizard.ends-left': 'its end, {end}, is further left than {other}',
  'wizard.pick.wins-tie': 'It ties with {best}, and is the new best: {order}.',
  'wizard.pick.loses-tie': 'It is a tie, and {best} stays the best: {order}.',
  'wizard.step.long-routes':
    'From {cell}, {invalid} of the 256 routes leave the grid or come back to a cell. That leaves {valid}.',
  'wizard.key.barred': 'not allowed',
  'wizard.step.appear-some':
    'The shark and smell keep {lost} of the copies from appearing: {left} left + {count} copied = {total} fish.',
  'wizard.nth.4': 'fourth',
};
