import type { Mistake } from '../problems/mistake.ts';
import { NEVER_ENDS, type Problem } from '../problems/problem.ts';
import { briefLimit, type Attempt, type Trial } from './trial.ts';

/** Every predicted endless loop costs a time-out to confirm, so only this many are. */
const MOST_TIME_OUTS = 3;
/** If time runs out before the suite does, fewer matches than this name nothing. */
const FEWEST_MATCHES = 60;

/** Whether a program with this mistake would have done just what the reader's did. */
export function explains(
  problem: Problem,
  { replaces }: Mistake,
  { input, outcome }: Trial,
): boolean {
  const { answer } = problem.solve(input, replaces);
  if (answer === NEVER_ENDS) return outcome.ending === 'time-limit';
  return outcome.ending === 'finished' && outcome.stdout.trim() === answer;
}

/** The mistakes that match the program on all the trials so far, and on the rest of the suite. */
export async function diagnose(
  problem: Problem,
  attempt: Attempt,
  trials: Trial[],
  untried: unknown[],
  budget: number,
): Promise<Mistake[]> {
  const deadline = performance.now() + budget;
  // The failure, which is last, rules most out at once.
  const evidence = [...trials].reverse().filter(({ outcome }) => outcome.ending !== 'our-limit');
  let suspects = problem.mistakes.filter((mistake) =>
    evidence.every((trial) => explains(problem, mistake, trial)),
  );

  for (const input of untried) {
    if (suspects.length === 0) break;
    if (performance.now() >= deadline) return evidence.length >= FEWEST_MATCHES ? suspects : [];
    const allHang = suspects.every(
      ({ replaces }) => problem.solve(input, replaces).answer === NEVER_ENDS,
    );
    const timeOuts = evidence.filter(({ failure }) => failure === 'time-limit').length;
    if (allHang && timeOuts >= MOST_TIME_OUTS) continue;
    const trial = await attempt(input, allHang ? briefLimit(evidence) : undefined);
    if (trial.outcome.ending === 'our-limit') continue;
    evidence.push(trial);
    suspects = suspects.filter((mistake) => explains(problem, mistake, trial));
  }
  return suspects;
}
