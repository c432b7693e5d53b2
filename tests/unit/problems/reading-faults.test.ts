import { describe, expect, test } from 'vitest';
import { decodeText } from '../../../src/problems/reading/decode.ts';
import { getProblem } from '../../../src/problems/registry.ts';

const baby = getProblem('baby-shark');
const wizard = getProblem('wizard-shark');
const BOARD = '2\n9 1\n0 3\n';
const GAME = '1 2\n1 1 3\n4 1\n';

describe.each([
  [
    baby,
    BOARD,
    [
      ['comments between cells', '/* 1 */ {9, /* a*b */ 1},\n/* 2 */ {0, 3}, /* end */'],
      ['a comment around each line', '/* 2 */\n/* 9 1 */\n/* 0 3 */'],
      ['a narrow Markdown table', '| A | B |\n|-|:-|\n| 9 | 1 |\n| 0 | 3 |'],
      ['joined string literals', '"2\\n" +\n"9 1\\n" +\n"0 3\\n";'],
      ['a NumPy array', 'array([[9., 1.],\n       [0., 3.]], dtype=float32)'],
      ['NumPy savetxt', '# 2\n9.000000e+00 1.000000e+00\n0.000000e+00 3.000000e+00'],
      ['gdb', '$1 = {{9, 1}, {0, 3}}'],
      ['Hangul fillers as indents', '2\n\u3164\u31649 1\n\u3164\n\u3164\u31640 3'],
    ],
  ],
  [
    wizard,
    GAME,
    [
      ['a fence that touches the first number', '```1 2\n1 1 3\n4 1```'],
      ['a fence with a numbered language', '```python3\n1 2\n1 1 3\n4 1\n```'],
      ['the time of a chat message', `Kim 10:02\n${GAME}`],
      ['a selection that starts after the comment mark', '1 2\n// 1 1 3\n// 4 1'],
    ],
  ],
])('$0.slug reads', (problem, plain, forms) => {
  test.each(forms)('%s', (_, text) => {
    expect(problem.print(problem.read(text).input)).toBe(plain);
  });
});

test('a two-digit N above one long row is N', () => {
  expect(baby.read(`10\n9${' 0'.repeat(99)}`).input.n).toBe(10);
});

test.each([
  ['a fish that is commented out', wizard, '2 1\n1 1 3\n# 2 2 2\n4 1', 3, '#'],
  ['numbered fish', wizard, '2 1\n1. 1 3\n2. 2 2\n4 1', 2, '1. 1'],
  ['numbered rows', baby, '1) 9 1\n2) 0 0\n3) 1 1', 1, '1) 9'],
  ['empty CSV cells', baby, '1,,9\n,,\n2,,1', 1, '1,,9'],
  ['empty TSV cells', baby, '1\t\t9\n\t\t\n2\t\t1', 1, '1\t\t9'],
  ['a first row behind a word', baby, 'board [[1, 1], [9, 1], [0, 0]]', 1, 'board'],
  ['a row that ends in an output word', baby, `${BOARD}1 1 result`, 4, 'result'],
])('%s: refused, not misread', (_, problem, input, line, text) => {
  expect(problem.read(input)).toEqual({
    ok: false,
    line,
    cause: { key: 'read.not-number', values: { text } },
  });
});

describe('limits', () => {
  test('1 MB counts bytes, as it does for a file', () => {
    expect(baby.read(BOARD.padEnd(1_000_000)).ok).toBe(true);
    expect(baby.read(BOARD.padEnd(1_000_001)).cause.key).toBe('read.too-long');
    expect(baby.read(BOARD + '가'.repeat(340_000)).cause.key).toBe('read.too-long');
  });

  test.each([' ', '\n'])('the largest board is read whole, split by %j', (gap) => {
    const text = `200${gap}${`0${gap}`.repeat(39_999)}9`;
    expect(baby.read(text).input.cells.indexOf(9)).toBe(39_999);
    expect(baby.read(text + `${gap}0`.repeat(400_000)).cause.key).toBe('read.too-many');
  });

  test('a board too large to read whole is refused for its N', () => {
    const text = `600\n${`${'0 '.repeat(600)}\n`.repeat(600)}`;
    expect(baby.read(text)).toMatchObject({ line: 1, cause: { key: 'baby.read.n-too-big' } });
  });
});

describe.each([`예제 입력\r\n${BOARD}`, '２\u3000９\u3000１\u3000０\u3000３'])('%j', (text) => {
  test.each([
    ['UTF-8', (marked) => Buffer.from(marked)],
    ['UTF-16 LE', (marked) => Buffer.from(marked, 'utf16le')],
    ['UTF-16 BE', (marked) => Buffer.from(marked, 'utf16le').swap16()],
  ])('is decoded from %s, with and without a mark', (_, encode) => {
    expect(decodeText(encode(text))).toBe(text);
    expect(decodeText(encode(`\ufeff${text}`))).toBe(text);
  });
});

test('CP949 is decoded', () => {
  expect(decodeText(Buffer.from('c0d4b7c20d0aa3b9a1a131', 'hex'))).toBe('입력\r\n９\u30001');
});
