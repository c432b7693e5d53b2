import { createReadStream } from 'node:fs';
import { getTranslate } from '../i18n/catalog.ts';
import { findMistake } from '../problems/mistake.ts';
import type { Problem } from '../problems/problem.ts';
import { decodeText } from '../problems/reading/decode.ts';
import { explainRefusal } from '../problems/reading/refusal.ts';
import { MAX_TEXT_LENGTH } from '../problems/reading/rows.ts';
import { describeFileError, fromUsersFolder } from './paths.ts';
import { UsageError } from './usage-error.ts';

const translate = getTranslate('en');
const STDIN = '-';

async function readText(file: string): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of file === STDIN
      ? process.stdin
      : createReadStream(fromUsersFolder(file))) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > MAX_TEXT_LENGTH) break;
    }
  } catch (error) {
    throw new UsageError(describeFileError(error));
  }
  if (length > MAX_TEXT_LENGTH) throw new UsageError(translate('read.too-long'));
  return decodeText(Buffer.concat(chunks));
}

/** Prints one answer a line. It stops at the first bad file, so line n always answers file n. */
export async function solveFiles(
  problem: Problem,
  files: string[],
  options: { mistake?: string },
): Promise<void> {
  const mistake = findMistake(problem, options.mistake);
  if (options.mistake !== undefined && !mistake) {
    const known = problem.mistakes.map(({ id }) => id).join(', ');
    throw new UsageError(
      `${problem.slug} has no mistake "${options.mistake}". Use one of: ${known}.`,
    );
  }
  for (const file of files.length > 0 ? files : [STDIN]) {
    const source = file === STDIN ? '' : `${file}: `;
    try {
      const reading = problem.read(await readText(file));
      if (!reading.ok) throw new UsageError(translate(explainRefusal(reading)));
      const right = problem.solve(reading.input);
      const { answer } = mistake ? problem.solve(reading.input, mistake.replaces) : right;
      for (const notice of [...reading.notices, ...right.notices]) {
        console.error(`notice: ${source}${translate(notice)}`);
      }
      console.log(answer);
    } catch (error) {
      throw error instanceof UsageError ? new UsageError(source + error.message) : error;
    }
  }
}
