import type { Judge } from '../judges/judge.ts';

/** A line that the reader adds to show us the shark. It is not part of the answer, even on its line. */
const PRINT_LINE = /(?:^[ \t]*|(?<=\d))SHARK\b(.*)$/gm;
const NUMBER = /^-?\d+$/;
const NUMBERED_ANSWER = /^\s*# ?\d+[ :]+(-?\d+)\s*$/gm;

/** Where a program's answer is, among all that it prints. */
export interface Form {
  judge: Judge;
  /** Which word it is, as `at` counts them, where that has been found out. */
  answerAt?: number;
}

/** All that was printed but the SHARK lines. */
export const readText = (stdout: string): string => stdout.replace(PRINT_LINE, '').trim();

/** What follows the word on each SHARK line. */
export const listPrintLines = (stdout: string): string[] =>
  [...stdout.matchAll(PRINT_LINE)].map(([, rest]) => rest.trim());

/** The answer, even among debug prints. Those to several cases are a space apart. */
export function readAnswer({ judge, answerAt }: Form, stdout: string): string | undefined {
  const text = readText(stdout);
  const numbered = judge.label ? [...text.matchAll(NUMBERED_ANSWER)] : [];
  if (numbered.length > 0) return numbered.map(([, answer]) => answer).join(' ');
  const words = text.split(/[\s:=]+/);
  // A number alone on its line is likelier to be the answer than one with a label.
  const candidates =
    answerAt === undefined ? [...words, ...text.split(/\s*\n\s*/)] : [words.at(answerAt) ?? ''];
  return candidates.findLast((word) => NUMBER.test(word));
}
