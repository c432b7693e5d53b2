export const checker = {
  'check.phase.testing': 'Testing: {done} of {total} cases',
  'check.phase.diagnosing': 'Found a failure. Comparing with known mistakes: {done} of {total}',
  'check.phase.shrinking': 'Making the input smaller…',

  'finding.passed': 'Passed all {cases} cases. That is good evidence, but no proof.',
  'finding.unfinished':
    'We could not finish the check. Your program passed the {cases:case|cases} that we could run. {why}',
  'finding.right': 'Right answer.',
  'finding.wrong': 'Wrong answer.',
  'finding.silent': 'Your program printed nothing.',
  'finding.not-a-number': 'We find no answer in what your program prints.',
  'finding.flood':
    'Your program printed more than 1 MB, so we stopped it. Look for a print inside a loop.',
  'finding.crash': 'Your program crashed on this input.',
  'finding.endless':
    'Your program did not finish on this small input, in two tries. Look for an endless loop.',
  'finding.slow':
    'Your program did not finish in time on this input. It may be in an endless loop, or just slow.',
  'check.slower-here':
    'A browser is slower than a judge, so it may be fast enough there. The command line runs your program at full speed.',
  'finding.our-limit':
    'It uses something that our runtime lacks and a judge has. That is our limit: try the command line.',
  'finding.compile-error': 'Your program does not compile.',
  'check.expected': 'Expected',
  'check.actual': 'Your output',
  'check.stderr': 'Error output',
  'check.matches': 'On every input that we tried, it behaves like this mistake:',
  'check.unknown': 'No mistake that we know explains all its answers.',
  'check.fix': 'See the fix',
  'check.lesson': 'Read the lesson',
  'check.watch': 'Watch it',

  'check.language': 'Language',
  'check.other': 'Another language',
  'check.code': 'Your program',
  'check.keys': 'Tab indents. To leave, press Esc, then Tab.',
  'check.placeholder': 'Write or paste your whole program here.',
  'check.empty': 'There is no code to run yet.',
  'check.start': 'Check my solution',
  'check.cancel': 'Cancel',
  'check.cancelled': 'Cancelled.',
  'check.retry': 'Try again',
  'check.size': 'The first run downloads {megabytes} MB.',
  'check.downloading': 'Downloading the runtime: {done} of {total} MB',
  'check.compiling': 'Getting your program ready…',
  'check.running': 'Running…',
  'check.own-input': 'My input',
  'check.run-one': 'Run on my input',
  'check.copy-input': 'Copy the input',
  'check.phase.following': 'Looking for where it first goes wrong…',
  'finding.cannot-build':
    'We cannot build this here, though a judge may. That is our limit: try the command line.',
  'finding.stack':
    'It ran out of stack on this input. A judge’s stack is another size, so we cannot tell whether it would there.',
  'finding.memory':
    'It ran out of memory on this input. A judge allows another amount, so we cannot tell whether it would there.',
  'finding.not-started': 'The command failed before your program began.',
  'finding.wrong-behind-prints':
    'Wrong answer. Of all that it prints, we take {answer} for its answer.',
  'finding.right-but-slow':
    'Right but slow: it is right on all {cases:case|cases} that it finished, and runs out of time only on the largest.',
  'finding.outside':
    'Your program does not give our answer, but the contest would never give this input, so that shows nothing.',
  'check.matches-both':
    'On every input that we tried, it behaves like these two mistakes together:',
  'check.clues': 'These are hints, not proof:',
  'check.fixed':
    'Your last counterexample now gets the right answer. That one is fixed; here is the next.',
  'check.stale':
    'You have changed the program since this check. The next one tries this input first.',
  'check.stale-plain': 'You have changed the program since this check.',
  'check.line': 'Line {line}',
  'check.looks-like': 'This looks like {language}.',
  'check.switch': 'Switch to {language}',
  'check.version': 'Runs as {version}.',
  'load-error.connection':
    'The runtime could not be downloaded. Check your connection; your code is still here.',
  'load-error.stalled-download': 'The download has stalled. Your code is still here.',
  'load-error.redeployed':
    'The site has been updated since you opened this page. Reload it; your code is saved.',
  'load-error.server': 'The server did not send the runtime whole. Try again in a moment.',
  'load-error.old-browser':
    'This browser is too old to run this language. Update it, or use the command line.',
  'load-error.start':
    'The runtime was downloaded, but would not start. Closing other tabs may free the memory that it needs.',
  'load-error.stalled-compile':
    'Getting your program ready took too long, so we stopped. That says nothing about whether it is right.',
  'load-error.checker': 'The checker itself failed. That says nothing about your program.',
  'check.lessons': 'Read:',
  'finding.passed-slowly':
    'Passed all {cases} cases, but slowly. This input takes it over 2 seconds here, which is all that Baekjoon allows.',
  'finding.needless-prints':
    'The given code prints the answer, so your function need print nothing. Remove its prints before you submit.',
  'check.switch-judge': 'Switch to {judge}',
  'check.cut-short': 'This check was cut short, so there may be more to find.',
};
