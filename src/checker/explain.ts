import { say, type Message } from '../i18n/message.ts';
import { printLink } from '../problems/link.ts';
import type { Problem } from '../problems/problem.ts';
import type { Report } from './check.ts';
import type { Trial } from './trial.ts';

/** No right program needs seconds for a board this wide, or for this many fish plus rounds. */
const TINY = 8;
const MOST_SHOWN = 2000;

/** What went wrong in one run, in a sentence. */
export function explainTrial(
  problem: Problem,
  { input, expected, outcome, failure }: Trial,
): Message {
  const words = outcome.stdout.split(/\s+/).filter(Boolean);
  if (outcome.ending === 'our-limit') return say('check.our-limit');
  if (!failure) return say('check.right');
  if (failure === 'crash') return say('check.crash');
  if (failure === 'time-limit')
    return say(problem.measure(input)[0] <= TINY ? 'check.endless' : 'check.slow');
  if (outcome.ending === 'flood') return say('check.flood');
  if (words.length === 0) return say('check.silent');
  if (words.length === 1 && /^-?\d+$/.test(words[0])) return say('check.wrong');
  return say(words[words.length - 1] === expected ? 'check.debug-prints' : 'check.not-a-number');
}

export function explainReport(problem: Problem, { failed, passed, skipped }: Report): Message {
  if (failed) return explainTrial(problem, failed);
  return say(skipped.length > 0 ? 'check.unfinished' : 'check.passed', { passed });
}

/** The start and end of a long output: the answer comes last, and so does the cause of a crash. */
export function clip(output: string): string {
  const text = output.trim();
  return text.length > MOST_SHOWN
    ? `${text.slice(0, MOST_SHOWN / 2)}\n…\n${text.slice(-MOST_SHOWN / 2)}`
    : text;
}

/** The playground's address for an input, relative to the problem's own page. */
export function linkToWatch(problem: Problem, input: unknown, mistake?: string): string {
  return `playground/#${printLink(problem, { input, mistake, at: mistake ? undefined : { chapter: 0, kind: 'start', depth: 0 } })}`;
}
