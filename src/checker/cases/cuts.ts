/** `whole`, half of it (rounded up), half of that, and so on down to 1. Nothing for 0. */
export function* halvings(whole: number): Generator<number> {
  for (let part = whole; part > 0; part = part === 1 ? 0 : Math.ceil(part / 2)) yield part;
}

/** All the items, then their halves, their quarters and so on, down to each item alone. */
export function* chunks<Item>(items: readonly Item[]): Generator<Item[]> {
  for (const length of halvings(items.length)) {
    for (let start = 0; start < items.length; start += length) {
      yield items.slice(start, start + length);
    }
  }
}

/** Skips repeats, because every candidate costs a run of the reader's program. */
export function* withoutRepeats<Input>(inputs: Iterable<Input>): Generator<Input> {
  const seen = new Set<string>();
  for (const input of inputs) {
    const key = JSON.stringify(input);
    if (!seen.has(key)) yield input;
    seen.add(key);
  }
}
