import type { KeysUnder } from '../i18n/keys.ts';

export type Doubt = KeysUnder<'doubt.'>;

/** Something in a program's source that a judge may mind, or that we need the line of. */
export type Use = { name: string; line: number } & (
  | { kind: 'newer'; since: number }
  /** A module or a built-in function; a class that must be named as the judge says; a string. */
  | { kind: 'library' | 'class' | 'package' | 'text' }
  /** It may go otherwise on a judge, and we cannot tell. */
  | { kind: 'doubt'; doubt: Doubt; header?: string }
);

export interface Source {
  language: {
    id: string;
    label: string;
    /** What goes before a version's number. */ series: string;
  };
  uses: Use[];
}
