export const following = {
  'variant.order': 'In this form, the directions are tried in the order {order}.',
  'variant.same-order': 'Trying the directions in the order {order} gives just the same answers.',
  'variant.scores-start':
    'In this form, the fish in the starting cell also count towards a route’s catch.',
  'variant.skips-step':
    'In this form, a step that would leave the grid is skipped, and the route goes on.',
  'clue.near-miss':
    'On this input it behaves like “{mistake}”. That would explain {matched} of the {failed} failures that we saw, but not all its answers.',
  'clue.trait':
    'In all {failed} cases that we saw it fail, {trait}. It passes all {without} that we tried where that never happens.',
  'trait.rim': 'the shark starts at the edge of the board',
  'trait.second-meal': 'the shark eats more than once',
  'trait.tie': 'two fish are equally near',
  'trait.row-tie': 'two fish in one row are equally near',
  'trait.detour': 'the shark must swim round a bigger fish',
  'trait.equal': 'the search meets a fish of the shark’s own size',
  'trait.growth': 'the shark grows',
  'trait.second-growth': 'the shark grows more than once',
  'trait.size-nine': 'the shark reaches size 9',
  'trait.walled-off': 'a smaller fish is left out of reach',
  'trait.shared-cell': 'two fish start in one cell',
  'trait.second-round': 'there is more than one round',
  'trait.turn': 'a fish has to turn',
  'trait.long-turn': 'a fish finds seven or more directions blocked',
  'trait.trapped': 'a fish cannot move at all',
  'trait.smell': 'smell blocks a fish',
  'trait.shark-blocks': 'the shark blocks a fish',
  'trait.no-catch': 'the shark has a round with nothing to catch',
  'trait.doubles-back': 'the shark enters one cell twice',
  'trait.catch-on-smell': 'the shark catches fish in a cell that already smells',
  'trait.many': 'there are more than 32,768 fish',
  'follow.title': 'Where it first goes wrong',
  'follow.printed': 'your `SHARK` line',
  'follow.variables': '{names}',
  'follow.changed': '{names}, set on line {line}',
  'follow.at-start': 'At the start',
  'follow.start-shark': 'At the start your shark ({source}) is on {seen}; it should be on {right}.',
  'follow.baby.after-meal': 'After meal {meal}',
  'follow.baby.goes': 'Meal {meal}: your shark ({source}) goes to {seen}; it should go to {right}.',
  'follow.baby.goes-on':
    'After {meals:meal|meals} the shark can eat nothing more, and should stop. Yours ({source}) goes on to {seen}.',
  'follow.baby.stays':
    'Meal {meal}: your shark ({source}) is still on {seen}; it should have gone to {right}.',
  'follow.baby.searches-on':
    'After {meals:meal|meals} the shark can eat nothing more, and should stop. Your program goes round again, with its shark ({source}) still on {seen}.',
  'follow.baby.stops':
    'Your shark ({source}) stops after {meals:meal|meals}, but it can still eat the fish on {right}.',
  'follow.baby.off-board': '{cell} is off the board.',
  'follow.baby.water': 'By then there is no fish on {cell}.',
  'follow.baby.too-big':
    'The fish on {cell} has size {fish}, and a shark of size {size} eats only smaller ones.',
  'follow.baby.walled-off': 'Bigger fish block every way to {cell}.',
  'follow.baby.tie': 'The two are equally near, so {order}.',
  'follow.baby.further':
    '{cell} is {distance:step|steps} away, and the nearest food only {nearest}.',
  'follow.baby.size': '{when} your shark’s size ({source}) is {seen}; it should be {right}.',
  'follow.baby.time': '{when} your time ({source}) is {seen}; it should be {right}.',
  'follow.baby.only-print':
    'All that we could see is right, up to the last search. So look at how your program stops, and at what it prints.',
  'follow.baby.only-time':
    'Your shark goes to the right cell for every meal, so its time is wrong. Either your search gives a wrong distance, or the distances are added up wrongly.',
  'follow.wizard.no-fish': 'no fish',
  'follow.wizard.start':
    'At the start your fish ({source}) differ. On {cell} you have {seen}; there should be {right}.',
  'follow.wizard.swim':
    'Round {round}: after they swim, your fish ({source}) differ. On {cell} you have {seen}; there should be {right}.',
  'follow.wizard.extra-smell': 'They swim as if {cell} smelled, and it should not.',
  'follow.wizard.lost-smell': 'They swim as if {cell} did not smell, and it should.',
  'follow.wizard.then-shark':
    'Round {round}: your fish swim rightly. Then your shark ({source}) is on {seen}; it should be on {right}.',
  'follow.wizard.shark':
    'Round {round}: your shark ({source}) ends on {seen}; it should be on {right}.',
  'follow.wizard.no-route': 'No route that the rules allow ends there.',
  'follow.wizard.tie': '{route} catches {caught} too, and beats {rival}: {order}.',
  'follow.wizard.fewer': '{route} catches more: {caught}.',
  'follow.wizard.eat':
    'Round {round}: after the catch, your fish ({source}) differ. On {cell} you have {seen}; there should be {right}.',
  'follow.wizard.appear':
    'Round {round}: once the copies have appeared, your fish ({source}) differ. On {cell} you have {seen}; there should be {right}.',
  'follow.wizard.total':
    'Round {round}: you end it with {seen} fish ({source}); there should be {right}.',
  'follow.wizard.only-count':
    'Your fish are right at the end of the last round. So look at how your program adds them up, and what it prints.',
  'follow.unseen': 'We could not see every step before this one, so the cause may lie earlier.',
  'follow.right': 'The right run',
  'follow.yours': 'What we saw of yours',
  'follow.mistaken': 'With this mistake',
  'print-line.title': 'Find where it goes wrong, with one line',
  'print-line.baby-shark':
    'Paste this line where your shark has just eaten, change `r` and `c` to your names for its row and column, and check again. They may count from 0 or 1. You can print the time so far as a third number.',
  'print-line.wizard-shark':
    'Paste this line at the end of each round, change `r` and `c` to your names for the shark’s row and column, and check again. They may count from 0 or 1.',
  'print-line.odd':
    'We could not match your `SHARK` lines with the right run. There should be one for each meal or round, with the shark’s row and column.',
  'print-line.copy': 'Copy the line',
  'stepper.open': 'Step through my program',
  'stepper.back': 'Line back',
  'stepper.forward': 'Line forward',
  'stepper.back.baby-shark': 'Meal back',
  'stepper.forward.baby-shark': 'Meal forward',
  'stepper.back.wizard-shark': 'Round back',
  'stepper.forward.wizard-shark': 'Round forward',
  'stepper.too-far': 'We cannot follow it any further.',
  'stepper.top-level': 'At the top level',
  'stepper.in': 'In `{scope}`',
  'follow.counted': 'We count rows and columns from 1 here, whatever your code does.',
  'follow.idle-test': 'It should have changed here. The test on line {line} decides that.',
  'follow.search.distance': 'Your search gives {cell} the distance {seen}; it should be {right}.',
  'follow.search.unreachable': 'Your search enters {cell}, which the shark cannot reach.',
  'follow.search.wrote': 'Line {line} wrote that.',
  'follow.search.missed':
    'Your search ({name}) never enters {cell}, which is {right:step|steps} away.',
  'follow.search.tested': 'Its last test of that cell is on line {line}.',
  'follow.search.stale':
    'In {name}, {cell} is still marked from an earlier search, so this one never enters it.',
  'follow.search.cleared': 'Line {line} cleared only part of the table.',
  'follow.search.own': 'This is the table that your own code filled.',
  'follow.own-title': 'Your search',
  'follow.wizard.smells':
    'Round {round}: once smell has faded, {cell} smells in your table ({source}), and it should not.',
  'follow.wizard.smells-not':
    'Round {round}: once smell has faded, {cell} should smell, and in your table ({source}) it does not.',
  'follow.wizard.own-route': 'Your search chose {route}, which catches {caught}.',
  'follow.wizard.twice':
    'It scores that route {score}, so it counts a cell’s fish twice. The shark should take {route}, which catches {caught}.',
  'follow.wizard.miscounts':
    'Its best score is {score}, which is not what its route catches. The shark should take {route}, which catches {caught}.',
  'stepper.after': 'Step {step}: line {line} has just run.',
  'follow.search.passed-over': 'Your search reaches {cell}, but does not take it for food.',
  'follow.wizard.route-kept': 'Line {line} kept that route.',
  'follow.wizard.only-last':
    'All that we could see is right, up to the shark’s last move. So look at what follows it: the catch, the copies, and how you add up the fish.',
};
