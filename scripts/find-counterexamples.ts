// Looks for a smaller counterexample to each mistake, and saves any that it finds.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { SHARK_MARK } from '../src/problems/baby-shark/sea.ts';
import { range } from '../src/problems/grid.ts';
import { compareSizes } from '../src/problems/sizes.ts';
import { rollUnseeded as roll } from '../src/problems/random.ts';
import { PROBLEMS } from '../src/problems/registry.ts';
import { randomGame } from '../src/problems/wizard-shark/random.ts';

const TRIES = Number(process.argv[2] ?? 300_000);

const SMALL_INPUTS: Record<string, () => unknown> = {
  'baby-shark': () => {
    const n = 2 + roll(2);
    const cells = range(n * n).map(() => (roll(2) ? 0 : 1 + roll(3)));
    return { n, cells: cells.with(roll(n * n), SHARK_MARK) };
  },
  'wizard-shark': () => randomGame(roll, 1 + roll(3), 1 + roll(4)),
};

for (const problem of PROBLEMS) {
  for (const { id, replaces } of problem.mistakes) {
    const file = `content/examples/${problem.slug}/mistakes/${id}.txt`;
    const known = problem.read(existsSync(file) ? readFileSync(file, 'utf8') : '');
    let best = known.ok ? problem.measure(known.input) : [Infinity];
    for (let tried = 0; tried < TRIES; tried++) {
      const input = SMALL_INPUTS[problem.slug]();
      if (compareSizes(problem.measure(input), best) >= 0) continue;
      if (problem.solve(input).answer === problem.solve(input, replaces).answer) continue;
      best = problem.measure(input);
      writeFileSync(file, problem.print(input));
    }
    console.log(problem.slug, id, ...best);
  }
}
