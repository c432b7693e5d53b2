/** Negative if size `a` is the smaller. Sizes come from `Problem.measure`. */
export function compareSizes(a: number[], b: number[]): number {
  return a.map((part, index) => part - b[index]).find(Boolean) ?? 0;
}
