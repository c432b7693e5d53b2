import type { Extension } from '@codemirror/state';
import type { Notation } from '../checker/follow/values.ts';
import type { MessageKey } from '../i18n/keys.ts';
import type { Probed } from './probes/plan.ts';

export interface CodeLanguage {
  /** Also its folder's name. Readers' stored records hold it, so it never changes. */
  id: string;
  label: string;
  /** What errors call the program, and its solution's name in `content/solutions/<problem>/`. */
  fileName: string;
  /** Shiki's name for it. */
  grammar: string;
  commentMark: string;
  /** Something that programs in this language have, and those in no other. */
  telltale: RegExp;
  /** The id of a language whose compiler takes most programs in this one too. */
  alsoRunsAs?: string;
  /** A line that prints the shark's place for the checker. */
  printLine: string;
  notation: Notation;
  /** Absent if the course has no solutions in it, to list and to cut exercises from. */
  exercises?: {
    /** The least that a function with this first line needs in order to build. */
    stub(header: string): string | undefined;
    /** A function without any variable of its own by this name, and what to say if that mends it. */
    unhide(code: string, name: string): string;
    hidingNote: MessageKey;
  };
  /** Milliseconds a run. The judge allows 2 s; a browser needs longer. */
  timeLimit: number;
  /** The version of the language, and what runs it. */
  version: string;
  /** Absent if its runtime can watch a program as it is. */
  loadProbes?(): Promise<{ addProbes(source: string): Probed }>;
  /** It takes seconds to start, so it starts once and every later worker resumes from there. */
  takesSnapshot?: boolean;
  loadSyntax(): Promise<Extension>;
}
