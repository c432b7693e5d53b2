import { existsSync } from 'node:fs';
import type { Source } from '../checker/uses.ts';
import { findLanguageOf, readSource } from '../runtimes/uses.ts';
import { fromUsersFolder } from './paths.ts';
import { readText } from './solve.ts';
import { UsageError } from './usage-error.ts';

/** The program's source: the file that is `given`, or else one that its command names. */
export async function findSource(command: string[], given?: string): Promise<Source | undefined> {
  const file =
    given ?? command.find((word) => findLanguageOf(word) && existsSync(fromUsersFolder(word)));
  if (!file) return undefined;
  const language = findLanguageOf(file);
  if (!language) throw new UsageError(`${file} is not Python, C++, C, Java or JavaScript source.`);
  return readSource(language, await readText(file));
}
