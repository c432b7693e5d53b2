import { useState } from 'preact/hooks';
import type { Message } from '../../src/i18n/message.ts';
import type { Problem, Refusal } from '../../src/problems/problem.ts';

interface Version<Input> {
  /** Exactly what the reader typed, valid or not. */
  text: string;
  refusal?: Refusal;
  /** The last input that could be read. */
  input: Input;
  notices: Message[];
}

export interface Draft<Input> extends Version<Input> {
  setText(text: string): void;
}

function revise<Input>(problem: Problem<Input>, text: string, last?: Input): Version<Input> {
  const reading = problem.read(text);
  if (reading.ok) return { text, input: reading.input, notices: reading.notices };
  if (last === undefined) throw new Error(`This example cannot be read: ${text}`);
  return { text, input: last, notices: [], refusal: reading };
}

/** The reader's text together with the last good input read from it. */
export function useDraft<Input>(problem: Problem<Input>, example: string): Draft<Input> {
  const [version, setVersion] = useState(() => revise(problem, example));
  return { ...version, setText: (text) => setVersion(({ input }) => revise(problem, text, input)) };
}
