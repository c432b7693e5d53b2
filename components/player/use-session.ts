import { useMemo } from 'preact/hooks';
import type { Solution } from '../../src/problems/problem.ts';
import type { Moment, Trace } from '../../src/problems/trace.ts';
import type { Kit } from './kit.ts';
import { useCursor, type Cursor } from './use-cursor.ts';
import { useDraft, type Draft } from './use-draft.ts';

export interface Start {
  example: string;
  opening: Moment;
}

/** An input that the reader can edit, the solver's run on it, and the reader's place in that run. */
export interface Session {
  kit: Kit;
  start: Start;
  draft: Draft;
  trace?: Trace;
  solution: Solution;
  cursor: Cursor;
  /** The kind of question being asked, if any. */
  asks?: string;
}

export function useSession(kit: Kit, start: Start, asks?: string): Session {
  const draft = useDraft(kit.problem, start.example);
  const trace = useMemo(() => kit.trace(draft.input), [draft.input]);
  const solution = useMemo(() => trace ?? kit.problem.solve(draft.input), [draft.input]);
  const cursor = useCursor(
    trace,
    start.opening,
    (index) => !!(asks && trace && kit.questions[asks](trace, index)),
  );
  return { kit, start, draft, trace, solution, cursor, asks };
}
