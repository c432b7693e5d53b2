import { createReadStream } from 'node:fs';
import { printAnswers } from '../judges/judge.ts';
import { readRun } from '../judges/read.ts';
import { findJudge } from '../judges/registry.ts';
import { findMistake } from '../problems/mistake.ts';
import { homeOf, type Problem } from '../problems/problem.ts';
import { decodeText } from '../problems/reading/decode.ts';
import { explainRefusal } from '../problems/reading/refusal.ts';
import { MAX_TEXT_LENGTH } from '../problems/reading/rows.ts';
import { describeFileError, fromUsersFolder } from './paths.ts';
import { translate } from './translate.ts';
import { UsageError } from './usage-error.ts';

const STDIN = '-';

export async function readText(file: string): Promise<string> {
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

/** Prints what the judge expects. It stops at the first bad file, so no answer is out of place. */
export async function solveFiles(
  problem: Problem,
  files: string[],
  options: { mistake?: string; judge?: string },
): Promise<void> {
  const judge = findJudge(options.judge);
  const mistake = findMistake(problem, options.mistake);
  if (options.mistake !== undefined && !mistake) {
    const known = problem.mistakes.map(({ id }) => id).join(', ');
    throw new UsageError(
      `${homeOf(problem)} has no mistake "${options.mistake}". Use one of: ${known}.`,
    );
  }
  for (const file of files.length > 0 ? files : [STDIN]) {
    const source = file === STDIN ? '' : `${file}: `;
    try {
      const reading = readRun(problem, await readText(file), judge);
      if (!reading.ok) throw new UsageError(translate(explainRefusal(reading)));
      const cases = reading.input;
      const right = cases.map((input) => problem.solve(input));
      const given = mistake ? cases.map((input) => problem.solve(input, mistake.replaces)) : right;
      for (const notice of [...reading.notices, ...right.flatMap(({ notices }) => notices)]) {
        console.error(`notice: ${source}${translate(notice)}`);
      }
      console.log(
        printAnswers(
          judge,
          given.map(({ answer }) => answer),
        ),
      );
    } catch (error) {
      throw error instanceof UsageError ? new UsageError(source + error.message) : error;
    }
  }
}
