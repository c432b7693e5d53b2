import * as fc from 'fast-check';

export const SEEDED = { seed: 16236, numRuns: 300 };

const upTo = (max) => fc.integer({ min: 0, max });

export const boards = fc.integer({ min: 2, max: 9 }).chain((n) =>
  fc
    .tuple(
      fc.array(fc.constantFrom(0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6), {
        minLength: n * n,
        maxLength: n * n,
      }),
      upTo(n * n - 1),
    )
    .map(([cells, shark]) => ({ n, cells: cells.with(shark, 9) })),
);

export const games = fc.record(
  {
    fish: fc.array(fc.record({ cell: upTo(15), direction: upTo(7) }, { noNullPrototype: true }), {
      minLength: 1,
      maxLength: 10,
    }),
    rounds: fc.integer({ min: 1, max: 12 }),
    shark: upTo(15),
  },
  { noNullPrototype: true },
);
