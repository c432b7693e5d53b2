import type { Board } from '../../../problems/baby-shark/sea.ts';

/** A smallest known board for each mistake. One digit is a cell, and "/" ends a row. */
const WITNESSES = [
  '091/010/020', // column-first
  '090/103/110', // count-not-reset
  '090/003/031', // counts-last-search
  '01/09', // eating-takes-time
  '20/90', // eats-equal
  '9111111/1111111/1111111/1111111/1111111/1111111/0000111', // eats-itself
  '12/39', // equal-blocks
  '031/092/100', // first-found
  '13/39', // ignores-walls
  '011/003/009', // manhattan-choice
  '910/121/000', // smallest-first
  '19/31', // start-is-wall
  '39/13', // waits-for-unreachable
  '131/003/090', // zero-when-stuck
];

function readDigits(line: string): Board {
  const rows = line.split('/');
  return { n: rows.length, cells: [...rows.join('')].map(Number) };
}

export function storedBoards(): Board[] {
  return [...WITNESSES].map(readDigits);
}
