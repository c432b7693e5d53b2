// What can still be said when no mistake explains every output.
import { say } from '../i18n/message.ts';
import type { Problem } from '../problems/problem.ts';
import { explains, listSuspects } from './diagnose.ts';
import { graderFor } from './graders/index.ts';
import type { Note, Suspect, Trait } from './graders/grader.ts';
import { isRight, isWrong, type Trial } from './trial.ts';

/** A pattern that chance would give more often than this is not worth telling. */
const MOST_CHANCE = 0.005;
const FEWEST_CASES = 8;

/** Weaker evidence than a named mistake. */
export interface Clue extends Note {
  mistake?: string;
  misses?: Suspect['misses'];
  trait?: Trait;
}

/** A mistake that gives this failure, and that the program follows more often than not. */
function findNearMiss(problem: Problem, shown: Trial, trials: Trial[]): Clue | undefined {
  const wrong = trials.filter(isWrong);
  const near = listSuspects(problem)
    .filter((suspect) => explains(problem, suspect, shown))
    .map((suspect) => {
      const telling = trials.filter(
        ({ input, expected }) => problem.solve(input, suspect.replaces).answer !== expected,
      );
      const matched = telling.filter((trial) => explains(problem, suspect, trial)).length;
      return { suspect, matched, share: matched / telling.length };
    })
    .filter(({ matched, share }) => matched >= 3 && share >= 0.5);
  const [best] = near.sort((a, b) => b.matched - a.matched);
  if (!best) return undefined;
  const { id, rule, misses } = best.suspect;
  const values = { mistake: say(`mistake.${id}`), matched: best.matched, failed: wrong.length };
  return { message: say('clue.near-miss', values), lessons: [rule], mistake: id, misses };
}

/** The rarest thing that happens in every failing case. */
function findTrait(problem: Problem, trials: Trial[]): Clue | undefined {
  const { traits, findTraits } = graderFor(problem);
  const cases = trials.map((trial) => ({ isWrong: isWrong(trial), has: findTraits(trial.input) }));
  const failed = cases.filter((one) => one.isWrong);
  const [best] = [...(failed[0]?.has ?? [])]
    .filter((trait) => trait in traits && failed.every(({ has }) => has.has(trait)))
    .map((trait) => ({ trait, without: cases.filter(({ has }) => !has.has(trait)).length }))
    .sort((a, b) => b.without - a.without);
  if (!best || best.without < FEWEST_CASES) return undefined;
  if ((1 - best.without / cases.length) ** failed.length > MOST_CHANCE) return undefined;
  const { trait, without } = best;
  const values = { trait: say(`trait.${trait}`), failed: failed.length, without };
  return { message: say('clue.trait', values), lessons: [traits[trait] ?? ''], trait };
}

export function findClues(problem: Problem, shown: Trial, trials: Trial[]): Clue[] {
  const decided = trials.filter((trial) => isWrong(trial) || isRight(trial));
  return [findNearMiss(problem, shown, decided), findTrait(problem, decided)].filter(
    (clue) => clue !== undefined,
  );
}
