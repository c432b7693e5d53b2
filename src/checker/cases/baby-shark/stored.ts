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

/** One fish, 250 steps away: the longest path that a search by simulated annealing found. */
const LONGEST_DETOUR = [
  '00006000600000066000',
  '06600060600660660060',
  '00066600606600600600',
  '66006006006006006006',
  '00060060060060060060',
  '06600600600600600606',
  '16006006006006006000',
  '60060060060060060060',
  '00600600600600600660',
  '06006006006006006600',
  '00060060060060060000',
  '66600600600600600666',
  '60006006006006006000',
  '00660060060060060060',
  '06600600600600600600',
  '06006006006006006006',
  '06060060060060060066',
  '06006060600600666000',
  '00606060606006000660',
  '00006000600069060000',
].join('/');

function readDigits(line: string): Board {
  const rows = line.split('/');
  return { n: rows.length, cells: [...rows.join('')].map(Number) };
}

export function storedBoards(): Board[] {
  return [...WITNESSES, LONGEST_DETOUR].map(readDigits);
}
