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
    'Round {round} begins by recording every fish, {count} in all. The hollow copies are not on the grid yet.',
  'wizard.step.no-fish': 'There are no fish, so nothing moves.',
  'wizard.step.straight':
    'Nothing is in the way of the {arrow} fish on {cell}, so it will swim straight to {to}.',
  'wizard.step.turns':
    'The {arrow} fish on {cell} is blocked by {obstacle}. After {turns:turn|turns} counter-clockwise it faces {turned}, where {to} is free.',
  'wizard.step.trapped':
    'The {arrow} fish on {cell} is blocked all eight ways, so it stays there, still facing {arrow}.',
  'wizard.step.swim':
    'All the fish move at once. Those with the same cell and direction go together, so {count} fish take {groups:move|moves}.',
  'wizard.step.routes':
    'From {cell}, {invalid} of the 64 routes are ruled out, which leaves {valid}.',
  'wizard.step.catch':
    'Each route scores the fish in the cells it enters. The best catch is {caught}, made by {best:route|routes}.',
  'wizard.step.clear-win':
    'Route {route} wins outright: it catches {caught}, and the next best catches {next}.',
  'wizard.step.tie':
    '{count} routes catch {caught}. {route} beats the next one, {rival}, at digit {place}: {digit} against {rivalDigit}.',
  'wizard.step.eat':
    'The shark follows {route} and removes {caught} fish, which leaves smell on {cells}.',
  'wizard.step.eat-nothing': 'Route {route} catches nothing, so it leaves no smell.',
  'wizard.step.fade':
    'Every smell timer drops by 1. Its number is now how many more rounds it will block fish.',
  'wizard.step.smell-gone':
    'Every smell timer drops by 1. It reaches 0 on {cells}, so fish may swim there again.',
  'wizard.step.no-smell': 'No cell smells, so there is nothing to fade.',
  'wizard.step.appear':
    'The copies appear where they were recorded: {left} left + {count} copied = {total} fish.',
  'wizard.step.last':
    'The copies appear: {left} left + {count} copied = {total} fish. That was the last round, so it is the answer.',

  'wizard.chapter': 'By round',
  'wizard.fine': 'By phase',
  'wizard.round-of': 'Round {round} of {rounds}',
  'wizard.phases': 'Phases of a round',
  'wizard.phase.1': 'Copy',
  'wizard.phase.2': 'Fish',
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
  'wizard.key.fish': 'fish',
  'wizard.key.copy': 'copy',
  'wizard.key.smell': 'smell timer',
  'wizard.moves': 'Directions tried',
  'wizard.move.stays': 'stays',
  'wizard.routes': 'The 64 routes',
  'wizard.route.invalid': '{route}, ruled out',
  'wizard.route.valid': '{route}',
  'wizard.route.scored': '{route} {caught} caught',
  'wizard.route.best': '{route} {caught} caught, best catch',
  'wizard.route.winner': '{route} {caught} caught, winner',
  'wizard.winner': 'winner',
  'wizard.rival': 'rival',
  'wizard.counts': 'Exact counts',
  'wizard.chart': 'Fish after each round, log scale',
  'wizard.total': 'Fish on the grid',
  'wizard.catches': 'catches {caught}',
  'wizard.digits': '1 up ↑ · 2 left ← · 3 down ↓ · 4 right →',
  'wizard.tried.edge': 'edge',
  'wizard.tried.shark': 'shark',
  'wizard.tried.smell': 'smell',
  'wizard.before': 'Before round 1',
};
