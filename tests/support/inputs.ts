import { readCases } from './cases.ts';

/** Where our wording differs from the cause as the cases state it. */
const OUR_WORDING = {
  'O is not a number': '“O” is not a number',
  '7 is not 0-6 or 9': '7 is not 0–6 or 9',
  '-1 is not 0-6 or 9': '-1 is not 0–6 or 9',
  'direction is not 1-8': 'direction, 9, is not 1–8',
  'the first line has two numbers; it needs N alone':
    'first line has two numbers; it needs N alone',
  'these may be row and column numbers; remove them, or put N first':
    'may be row and column numbers. Remove them, or put N first',
  "read in Codetree's form": 'read in Codetree’s form',
  'N is above 20': 'never goes above 20',
  'this looks like Wizard Shark input': 'This looks like Wizard Shark input',
  'this looks like Baby Shark input': 'This looks like Baby Shark input',
};

/** Input as people paste it, with `says` holding the text of its refusal or notice. */
export const PASTED_INPUTS = readCases('inputs').map((row) => {
  const cause = row.refuse ?? row.notice;
  return { ...row, says: OUR_WORDING[cause] ?? cause };
});
