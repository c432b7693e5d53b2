import type { Row } from './tokens.ts';

// Each reader uses the other's outline to say "this is the other problem's input".

/** `N`, then N rows of N numbers. */
export function hasBabySharkShape([first, ...rest]: Row[]): boolean {
  const n = first[0].value;
  return first.length === 1 && n > 1 && rest.length === n && rest.every((row) => row.length === n);
}

/** `M S`, rows of three numbers, then a row of two. */
export function hasWizardSharkShape(rows: Row[]): boolean {
  const last = rows.length - 1;
  return last > 1 && rows.every((row, index) => row.length === (index % last === 0 ? 2 : 3));
}
