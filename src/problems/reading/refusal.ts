import type { MessageKey } from '../../i18n/catalog.ts';
import { say, type Message, type Values } from '../../i18n/message.ts';
import type { Reading, Refusal } from '../problem.ts';

/** Its `cause` is the refusal. */
class Refused extends Error {}

/** Gives up on the input. Only for use inside `attemptReading`. */
export function refuse(line: number | undefined, key: MessageKey, values?: Values): never {
  throw new Refused(key, { cause: { cause: say(key, values), line } });
}

export function attemptReading<Input>(read: (notices: Message[]) => Input): Reading<Input> {
  const notices: Message[] = [];
  try {
    return { ok: true, input: read(notices), notices };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, ...(error.cause as Refusal) };
    throw error;
  }
}

export function explainRefusal({ cause, line }: Refusal): Message {
  return line ? say('read.at-line', { line, cause }) : cause;
}
