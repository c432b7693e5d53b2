import type { MessageKey } from '../i18n/keys.ts';
import { say, type Message } from '../i18n/message.ts';
import type { Cause } from './fault.ts';
import type { Resource } from './runner.ts';

/** Those that need no facts of their own. */
type Plain =
  | 'right'
  | 'samples-right'
  | 'wrong'
  | 'silent'
  | 'not-a-number'
  | 'flood'
  | 'crash'
  | 'not-started'
  | 'endless'
  | 'slow'
  | 'outside'
  | 'compile-error'
  | 'cannot-build'
  | 'needless-prints'
  | 'miscounted'
  | 'not-reset';

/** One thing that the checker has found, with its line of the program and the lessons on it. */
export type Finding = { line?: number; lessons?: string[] } & (
  | { type: Plain }
  | { type: 'passed' | 'passed-slowly' | 'right-but-slow'; cases: number }
  | { type: 'refused' | 'refused-here' | 'refused-unseen'; judge: Message; cases: number }
  | { type: 'other-judge'; judge: Message; chosen: Message }
  | { type: 'unfinished'; cases: number; exhausted?: Resource }
  | { type: 'our-limit'; exhausted?: Resource }
  | { type: 'wrong-behind-prints'; answer: string }
  | { type: 'leftovers'; names: string[] }
  | { type: 'cause'; cause: Cause; name?: string }
  | { type: 'stray'; line: number; index: number }
  /** An objection is a reason for which the judge would reject it. */
  | { type: 'advice' | 'objection'; message: Message }
);

export function describeFinding(finding: Finding): Message {
  const limitOf = (exhausted?: Resource): Message => say(`finding.${exhausted ?? 'our-limit'}`);
  switch (finding.type) {
    case 'advice':
    case 'objection':
      return finding.message;
    case 'cause':
      return say(`cause.${finding.cause}`, { name: finding.name ?? '' });
    case 'our-limit':
      return limitOf(finding.exhausted);
    case 'unfinished':
      return say('finding.unfinished', { cases: finding.cases, why: limitOf(finding.exhausted) });
    default:
      return say(`finding.${finding.type}` satisfies MessageKey, finding as Message['values']);
  }
}
