/** The value that this share of the samples does not exceed: 0.5 gives the median. */
export function quantile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

export function round(value: number): number {
  return Number(value.toPrecision(3));
}
