import { expect, test } from 'vitest';
import { aim, stamp, splitWay } from '../../../components/board/drawing.ts';

test('an outline is turned and scaled pair by pair', () => {
  expect(aim('m10 0-12-3l1 20', 0, 2)).toBe('m 0.0,20.0 6.0,-24.0l -40.0,2.0');
});

test('an outline is stamped at the centre of each cell', () => {
  expect(stamp('h1', [1, 6], 3)).toBe('M150,50h1M50,250h1');
});

test('a way across a joined edge is two lines, which meet that edge', () => {
  expect(splitWay([1, 0, 2], 3).map((line) => line.join(' '))).toEqual([
    '150,50 50,50 0,50',
    '300,50 250,50',
  ]);
});
