/** What the checker needs from a problem beyond its solver. */
export interface Cases<Input = unknown> {
  /** The seeded suite: always the same, within the contest's limits, small cases first. */
  suite(): Input[];
  /** Inputs a little smaller or plainer than this one, the boldest cuts first. */
  shrink(input: Input): Iterable<Input>;
}
