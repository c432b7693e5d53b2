import { refuse } from './refusal.ts';

export const MAX_TEXT_LENGTH = 1_000_000;

/** A whole number as it was typed: `digits` keeps leading zeros, as in the unspaced row `010`. */
export interface Token {
  digits: string;
  value: number;
  line: number;
}
export type Row = Token[];

const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;
/** Rows that share a line: `], [` in a nested list, `\n` in a string literal, `<br>` in HTML. */
const ROW_BREAK = /[\]})][\s,]{0,80}[[{(]|(?:\\r)?\\n|<br ?\/?>/i;
const INVISIBLE = /\p{Cf}/gu;
const FULL_WIDTH = /[！-～]/g;
/** What opens a source comment, a quotation or a code fence. */
const LEADER = /^(?:[\s>#*/]|```\S*|~~~\S*)+/;
const TRAILING_COMMENT = /(?:\/\/|#|\/\*|\*\/).*/;
/** `Input:`, `int board[3][3] =` or `array` before a bracket. */
const LABEL = /^\p{L}(?:[^=:]*[=:]|[\w.]*(?=\())/u;
const SEPARATORS = /(?:[\s,;|[\]{}()"'`“”‘’、]|&nbsp|\\t)+/;
/** A word, as opposed to one stray letter where a digit should be. */
const WORD = /\p{L}{2}|[가-힣]/u;
const RULER = /^[-=_+:]{3,}$/;
const OUTPUT_HEADING =
  /^\P{L}*(?:\p{L}+ ){0,2}(?:output|answer|ans\b|expected|result|출력|정답|답|결과)/iu;

function tidy(line: string): string {
  return line
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace(LEADER, '')
    .replace(TRAILING_COMMENT, '');
}

function readToken(word: string, line: number): Token {
  // Spreadsheets and NumPy write 3 as `3.0` or `3.`; `1.000` might be a thousand, so is refused.
  const digits = /^\+?(-?\d+)(?:\.0{0,2})?$/.exec(word)?.[1];
  if (digits) return { digits, value: Number(digits) || 0, line };
  const text = word.length > 20 ? `${word.slice(0, 20)}…` : word;
  return refuse(line, /^-?\d*\.\d+$/.test(word) ? 'read.not-whole' : 'read.not-number', { text });
}

/**
 * Finds the rows of numbers in pasted text. Headings above them, and prose or an expected output
 * below them, are passed over; anything else that is not a number is refused.
 */
export function readRows(text: string): Row[] {
  if (text.length > MAX_TEXT_LENGTH) refuse(undefined, 'read.too-long');
  const rows: Row[] = [];
  let prose: { text: string; line: number } | undefined;
  let outputsLeft: number | undefined;

  text.split(LINE_BREAK).forEach((original, index) => {
    const line = index + 1;
    const tidied = tidy(original);
    if (rows.length > 0 && OUTPUT_HEADING.test(tidied)) {
      outputsLeft = 1;
      return;
    }
    for (const part of tidied.replace(LABEL, '').split(ROW_BREAK)) {
      const words = part.split(SEPARATORS).filter((word) => word && !RULER.test(word));
      if (words.length === 0) continue;
      if (WORD.test(words[0])) {
        if (rows.length > 0) prose ??= { text: words[0].slice(0, 20), line };
      } else if (outputsLeft !== undefined) {
        outputsLeft -= words.length;
        if (outputsLeft < 0) refuse(line, 'read.second-input');
      } else if (prose) {
        refuse(prose.line, 'read.not-number', { text: prose.text });
      } else {
        rows.push(words.map((word) => readToken(word, line)));
      }
    }
  });

  if (rows.length === 0) refuse(undefined, 'read.empty');
  return rows;
}

/** True when line breaks say nothing about the shape: one long row, or one number a line. */
export function isStream(rows: Row[]): boolean {
  return rows.length === 1 || rows.every((row) => row.length === 1);
}
