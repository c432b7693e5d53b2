// Before a failure is held against a program, sees whether we have only misunderstood its form.
import type { Judge } from '../judges/judge.ts';
import { JUDGES } from '../judges/registry.ts';
import { listCases } from './cases/suite.ts';
import { readAnswer, type Form } from './output.ts';
import { briefLimit, createAttempt, isRight, isTiny, type Setup, type Trial } from './trial.ts';

const PROBES = 8;
/** So many runs that do not finish show that a form is not the program's. */
const MOST_STOPS = 2;
/** Where among its words an answer may be: near the end, or near the start. */
const PLACES = [-1, -2, -3, -4, -5, -6, -7, -8, -9, 0, 1, 2];

/** Small cases with different answers, which chance would not give. */
function listProbes(setup: Setup): unknown[] {
  const small = listCases(setup).filter((input) => isTiny(setup.problem, input));
  const byAnswer = new Map(small.map((input) => [setup.problem.solve(input).answer, input]));
  const sorted = [...byAnswer].sort(([a], [b]) => Number(a) - Number(b));
  return sorted.slice(3, 3 + PROBES).map(([, input]) => input);
}

async function probe(setup: Setup, inputs: unknown[], limit: number): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const input of inputs) {
    if (trials.filter(({ outcome }) => outcome.ending !== 'finished').length === MOST_STOPS) break;
    trials.push(await createAttempt(setup)(input, limit));
  }
  return trials;
}

/** How many answers make sense in this form, as right ones or as those of one known mistake. */
function countSensible({ problem }: Setup, form: Form, trials: Trial[]): number {
  const finished = trials.filter(({ outcome }) => outcome.ending === 'finished');
  const answers = finished.map(({ outcome }) => readAnswer(form, outcome.stdout));
  // One answer given over and over makes no sense twice.
  const count = (replaces?: object): number =>
    new Set(answers.filter((one, at) => one === problem.solve(finished[at].input, replaces).answer))
      .size;
  return Math.max(count(), ...problem.mistakes.map(({ replaces }) => count(replaces)));
}

/** How many runs went smoothly, and printed just what their judge asks for. */
const countSmooth = (trials: Trial[]): number =>
  trials.filter(
    ({ outcome, answer, isUntidy }) =>
      outcome.ending === 'finished' && !outcome.strays && answer && !isUntidy,
  ).length;

/** The judge that a program was written for, or where it puts its answer, if not as we thought. */
export async function findMisfit(
  setup: Setup,
  trials: Trial[],
): Promise<{ judge?: Judge; answerAt?: number }> {
  const { problem, judge, answerAt, isExercise } = setup;
  if (isExercise || answerAt !== undefined) return {};
  const [inputs, limit] = [listProbes(setup), 3 * briefLimit(trials)];
  const own = await probe(setup, inputs, limit);
  const sense = countSensible(setup, setup, own);

  const [best] = (own.some(({ isUntidy }) => isUntidy) ? PLACES : [])
    .map((answerAt) => ({ answerAt, sense: countSensible(setup, { judge, answerAt }, own) }))
    .sort((a, b) => b.sense - a.sense);
  if (best && best.sense >= sense + 2) return { answerAt: best.answerAt };
  if (sense > PROBES / 2) return {};

  const tried = new Set([judge.write(problem, inputs.slice(-1))]);
  for (const other of JUDGES) {
    const text = other.write(problem, inputs.slice(-1));
    if (tried.has(text)) continue;
    tried.add(text);
    const theirs = await probe({ ...setup, judge: other }, inputs, limit);
    if (countSensible(setup, { judge: other }, theirs) >= sense + PROBES / 2)
      return { judge: other };
    // A program that is wrong in its own form too still runs smoothly only there.
    const isSmoother = countSmooth(theirs) === PROBES && countSmooth(own) <= PROBES / 4;
    const varies = new Set(theirs.map(({ answer }) => answer)).size > 2;
    if (isSmoother && varies && !own.some(isRight)) return { judge: other };
  }
  return {};
}
