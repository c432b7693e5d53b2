export const checker = {
  'check.phase.testing': 'Testing: {done} of {total} cases',
  'check.phase.diagnosing': 'Found a failure. Comparing with known mistakes: {done} of {total}',
  'check.phase.shrinking': 'Making the input smaller…',

  'check.passed': 'Passed all {passed} cases. That is good evidence, but no proof.',
  'check.unfinished':
    'We could not finish the check: our runtime gave out. That is our limit, not a bug in your code. It passed the {passed:case|cases} that we could run; the command line can run the rest.',
  'check.right': 'Right answer.',
  'check.wrong': 'Wrong answer.',
  'check.silent': 'Your program printed nothing. It should print one number.',
  'check.debug-prints':
    'The answer is right, but your program prints other things too. Remove the debug prints, or send them to standard error.',
  'check.not-a-number':
    'Your program should print one number and nothing else. Are there leftover debug prints?',
  'check.flood':
    'Your program printed more than 1 MB, so we stopped it. Look for a print inside a loop.',
  'check.crash': 'Your program crashed on this input.',
  'check.endless':
    'Your program did not finish on this small input, so it is almost certainly in an endless loop.',
  'check.slow':
    'Your program did not finish in time on this input. It may be in an endless loop, or just slow.',
  'check.slower-here':
    'A browser is slower than a judge, so this may be our limit. The command line runs your program at full speed.',
  'check.our-limit':
    'Our runtime could not run this. That is our limit, not a bug in your code: try the command line.',
  'check.compile-error': 'Your program does not compile.',
  'check.opened-file':
    'Your program reads a file such as input.txt. We supplied it, but a judge has no such file and would fail the program. Read standard input instead.',
  'check.expected': 'Expected',
  'check.actual': 'Your output',
  'check.stderr': 'Error output',
  'check.matches': 'On every input that we tried, it behaves like this mistake:',
  'check.unknown':
    'It matches none of the mistakes that we know. Watch the right run, and compare it with yours step by step.',
  'check.fix': 'See the fix',
  'check.lesson': 'Read the lesson',
  'check.watch': 'Watch it',

  'check.language': 'Language',
  'check.other': 'Java or other',
  'check.other-text': 'Java and other languages cannot run in the browser.',
  'check.other-link': 'Use the command line, below.',
  'check.code': 'Your program',
  'check.placeholder': 'Paste your whole program here.',
  'check.empty': 'Paste your program first.',
  'check.unsaved': 'This browser is not letting us save your draft. Keep a copy before you leave.',
  'check.start': 'Check my solution',
  'check.cancel': 'Cancel',
  'check.cancelled': 'Cancelled.',
  'check.retry': 'Try again',
  'check.size': 'The first run downloads {megabytes} MB.',
  'check.downloading': 'Downloading the runtime: {done} of {total} MB',
  'check.compiling': 'Getting your program ready…',
  'check.running': 'Running…',
  'check.download-failed':
    'The runtime could not be downloaded. Check your connection; your code is still here.',
  'check.own-input': 'My input',
  'check.run-one': 'Run on my input',
  'check.copy-input': 'Copy the input',
};
