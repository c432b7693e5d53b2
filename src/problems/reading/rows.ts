import type { Message } from '../../i18n/message.ts';
import type { Reading } from '../problem.ts';
import { attemptReading, refuse } from './refusal.ts';
import type { Row, Token } from './tokens.ts';

/** In bytes: of a file as it is saved, and of any text as UTF-8. */
export const MAX_TEXT_LENGTH = 1_000_000;
/** More than any valid input holds, so what has been read by then is enough to refuse it. */
const MAX_NUMBERS = 50_000;

const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/;
/** Rows that share a line: `], [` in a nested list, `\n` in a string literal, `<br>` in HTML. */
const ROW_BREAK = /[\]})][\s,]{0,80}[[{(]|(?:\\r)?\\n|<br ?\/?>/i;
const INVISIBLE = /\p{Cf}/gu;
const FULL_WIDTH = /[！-～]/g;
/** A closed comment that shares its line with numbers. */
const INLINE_COMMENT = /\/\*.{0,80}?\*\/(?!\s*$)/g;
/** What opens a source comment, a quotation or a code fence. */
const LEADER = /^[\s>#*/]*(?:[`~]{3}(?:[a-z]\S*)?)?/i;
const TRAILING_COMMENT = /(?:\/\/|#|\/\*|dtype=).*|\*\/\s*$/;
/** `Input:`, `int board[3][3] =`, `$1 =` or `array` before a bracket, but not `Kim 10:02`. */
const LABEL = /^(?:[\p{L}$]|\D?\ufffd)(?:[^=:]*[=:](?<!\d:(?=\d))|[\w.]*(?=\())/u;
/** A debugger's `0:` or `[0] =`. */
const INDEX = /^\[?\d+\]? ?[:=](?=[ \t]*[ \t[{(])/;
/** U+3164, the blank of Korean blogs and chats, is a letter to Unicode. */
const SEPARATORS = /(?:[\s,;|[\]{}()"'`“”‘’、\u3164]|&nbsp|\\t)+/;
/** An empty cell, or the number of a list item: either would shift the numbers after it. */
const SHIFTED = /\d([,;|\t]) *\1+ *\d|^[[(]?\d+[.)\]] +\d(?!\d*\.)/;
/** What the letters of another encoding become. */
const UNREADABLE = /\ufffd/;
/** A word, as opposed to one stray letter where a digit should be. Lost letters are letters. */
const WORD = /\p{L}{2}|[가-힣\ufffd]/u;
/** What rulers, arrows and lone brackets lack. */
const CONTENT = /[\p{L}\d\ufffd]/u;
const OUTPUT_HEADING =
  /^[^\p{L}\d]*(?:\p{L}+ ){0,2}(?:output|answer|ans\b|expected|result|출력|정답|답|결과)/iu;
const CASE_NUMBER = /^\s*#\d+\s*$/;
/** A row behind a chat's name and time, which must not be passed over as a heading. */
const ROW_AFTER_TEXT = /[\])] *\d+ \d[\d ]{0,80}$/;

function isProse(words: string[]): boolean {
  const text = words.join(' ');
  // One word before nothing but numbers may be a row, as may numbers with lost letters between.
  if (/^\S+( \d+){2,}$/.test(text) || /\d\ufffd+\d/.test(words[0])) return false;
  return WORD.test(words[0]) || WORD.test(text.split(/\d/, 1)[0]);
}

function refuseWord(word: string, line: number): never {
  if (UNREADABLE.test(word)) refuse(line, 'read.unreadable');
  const text = word.length > 20 ? `${word.slice(0, 20)}…` : word;
  return refuse(line, /^-?\d*\.\d+$/.test(word) ? 'read.not-whole' : 'read.not-number', { text });
}

function readToken(word: string, line: number): Token {
  // Spreadsheets and NumPy write 3 as `3.0`, `3.` or `3.000e+00`; `1.000` might be a thousand.
  const plain = /e\+0[0-3]$/i.test(word) ? `${+word}` : word;
  const digits = /^\+?(-?\d+)(?:\.0{0,2})?$/.exec(plain)?.[1] ?? refuseWord(word, line);
  return { digits, value: +digits || 0, line };
}

/**
 * Finds the rows of numbers in pasted text. Headings above them, and prose or an expected output
 * below them, are passed over; anything else that is not a number is refused.
 */
export function readRows(text: string): Row[] {
  if (text.length > MAX_TEXT_LENGTH / 3 && new Blob([text]).size > MAX_TEXT_LENGTH)
    refuse(undefined, 'read.too-long');
  // As in UTF-16 with no byte order mark, whose digits are not to be trusted.
  if (text.includes('\0')) refuse(undefined, 'read.unreadable');
  const rows: Row[] = [];
  let prose: [word: string, line: number] | undefined;
  let outputsLeft: number | undefined;
  let comment: string | undefined;
  let count = 0;

  const lines = text
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .split(LINE_BREAK);
  lines.forEach((original, index) => {
    if (count > MAX_NUMBERS || !CONTENT.test(original)) return;
    if (rows.length === 0 && CASE_NUMBER.test(original)) return;
    const line = index + 1;
    const tidied = original
      .replace(INLINE_COMMENT, ' ')
      .replace(LEADER, '')
      .replace(TRAILING_COMMENT, '');
    if (rows.length > 0 && OUTPUT_HEADING.test(tidied)) {
      outputsLeft = 1;
      return;
    }
    const mark = /^\s*(#|\/\/)/.exec(original)?.[1];
    const [isAfterIndex, isAfterLabel] = [INDEX.test(tidied), LABEL.test(tidied)];
    for (const part of tidied.replace(INDEX, '').replace(LABEL, '').split(ROW_BREAK)) {
      if (count > MAX_NUMBERS || !(rows.length > 0 ? CONTENT : /\d/).test(part)) continue;
      const words = part.split(SEPARATORS, MAX_NUMBERS).filter((word) => word);
      if (words.length === 0) continue;
      if (isProse(words)) {
        if (rows.length > 0) prose ??= [words[0], line];
        else if (ROW_AFTER_TEXT.test(part)) refuse(line, 'read.text-before');
      } else if (outputsLeft !== undefined) {
        outputsLeft -= words.length;
        if (outputsLeft < 0) refuse(line, 'read.second-input');
      } else if (words.length === 1 && (prose || (isAfterLabel && rows.at(-1)?.[1]))) {
        // Whatever its heading says, a lone number below the input is an output.
        prose ??= [tidied, line];
      } else {
        if (prose) refuseWord(...prose);
        // A commented row among plain ones may have been switched off. The first is exempt: NumPy
        // comments its header, and a selection often starts after the first mark.
        const doubt =
          SHIFTED.exec(part)?.[0] ?? (rows.length > 1 && mark !== comment && (mark ?? comment));
        if (doubt) refuseWord(doubt, line);
        comment = mark;
        count += words.length;
        rows.push(words.map((word) => ({ ...readToken(word, line), isAfterIndex })));
      }
    }
  });

  if (rows.length === 0)
    refuse(undefined, UNREADABLE.test(text) ? 'read.unreadable' : 'read.empty');
  return rows;
}

export const readText = <Input>(
  text: string,
  read: (rows: Row[], notices: Message[]) => Input,
): Reading<Input> => attemptReading((notices) => read(readRows(text), notices));

/** True when line breaks say nothing about the shape: one long row, or one number a line. */
export function isStream(rows: Row[]): boolean {
  return rows.length === 1 || rows.every((row) => row.length === 1);
}
