import { listCases } from './cases/suite.ts';
import { startTimer } from './clock.ts';
import { findClues } from './clues.ts';
import { combine, diagnose, explains } from './diagnose.ts';
import type { Finding } from './findings.ts';
import { addPrintLines, follow } from './follow/follow.ts';
import { findLeftovers } from './follow/leftovers.ts';
import { testTogether } from './many-cases.ts';
import { findMisfit } from './misfit.ts';
import { forgiveSpareFile } from './objections.ts';
import { shrinkFailure } from './shrink.ts';
import { findSlowRun, testOn } from './testing.ts';
import { briefLimit, createAttempt, isCutOff, isRight, isWrong } from './trial.ts';
import type { Attempt, Setup, Trial } from './trial.ts';
import {
  hasLogicFault,
  isSlow,
  judgeMisfit,
  judgeTrial,
  judgeTrials,
  type Diagnosis,
  type Verdict,
} from './verdict.ts';

const DIAGNOSIS_BUDGET = 45_000;
const SURVEY_BUDGET = 10_000;
const SHRINK_BUDGET = 5_000;

export interface Progress {
  phase: 'testing' | 'shrinking' | 'diagnosing' | 'following';
  /** Cases run so far, out of the suite's size. */
  done: number;
  total: number;
}

export interface Options extends Setup {
  /** An earlier counterexample, to try before the suite. */
  first?: unknown;
  onProgress?(progress: Progress): void;
  /** Hears of a failure as soon as there is one, and again whenever more is known. */
  onFailure?(verdict: Verdict): void;
}

/** A failure that takes several cases, made as small as it will go, and what was not reset. */
async function explainCarryOver(
  options: Options,
  trials: Trial[],
  failed: Trial,
): Promise<Verdict> {
  const { problem, clock } = options;
  const [attempt, isTimeUp] = [createAttempt(options), startTimer(clock, 3 * SHRINK_BUDGET)];
  const pair = await shrinkFailure(problem, attempt, failed, 2 * briefLimit(trials), isTimeUp);
  const verdict = judgeTrials(options, trials, pair);
  // Too few answers or too many mean that it has not read the count, whatever it resets.
  if (
    pair.outcome.ending === 'finished' &&
    pair.answer?.split(' ').length !== pair.earlier.length + 1
  )
    return { ...verdict, headline: { type: 'miscounted' } };
  const names = await findLeftovers(options, pair);
  const leftovers: Finding[] =
    names.length > 0 ? [{ type: 'leftovers', names: names.map((name) => `\`${name}\``) }] : [];
  const headline: Finding = { type: 'not-reset', lessons: ['cases'], line: verdict.headline.line };
  return { ...verdict, headline, notes: [...leftovers, ...verdict.notes] };
}

/** For a program that is right on every case alone. */
async function finishTesting(options: Options, alone: Trial[]): Promise<Verdict> {
  const attempt = createAttempt(options);
  // Without their numbers, several answers cannot be told from debug prints.
  const isNumbered =
    options.judge.label &&
    alone.every(({ outcome }) => outcome.ending !== 'finished' || outcome.stdout.includes('#'));
  const trials = [...alone, ...(isNumbered ? await testTogether(options, attempt, alone) : [])];
  const failed = trials.find(isWrong);
  await forgiveSpareFile(options, trials);
  if (failed) return explainCarryOver(options, trials, failed);
  const slow = options.isExercise ? undefined : await findSlowRun(attempt, alone);
  return judgeTrials(options, trials, undefined, slow);
}

/** Runs a program on the suite. At its first failure, looks for a smaller input and the cause. */
export async function check(options: Options): Promise<Verdict> {
  const { problem, clock, first, isExercise } = options;
  const suite = listCases(options);
  /** The suite's trials, by input. */
  const tried = new Map<unknown, Trial>();
  const listUntried = (): unknown[] => suite.filter((input) => !tried.has(input));
  const attempt = createAttempt(options);
  const begin = (phase: Progress['phase']): void =>
    options.onProgress?.({ phase, done: tried.size, total: suite.length });
  const attemptFor =
    (phase: Progress['phase']): Attempt =>
    async (input, limit) => {
      begin(phase);
      const trial = await attempt(input, limit);
      tried.set(input, trial);
      return trial;
    };

  const pinned =
    first === undefined || options.judge.ruleOut?.(problem, first)
      ? undefined
      : await attempt(first);
  const { trials, failed, isOnlySlow } =
    pinned && isWrong(pinned) && pinned.failure !== 'time-limit'
      ? { trials: [pinned], failed: pinned, isOnlySlow: false }
      : await testOn(problem, suite, attemptFor('testing'));
  if (!failed) return finishTesting(options, trials);
  const { judge, answerAt } = isOnlySlow ? {} : await findMisfit(options, trials);
  if (judge) return judgeMisfit(options, judge);
  if (answerAt !== undefined) return check({ ...options, answerAt });
  await forgiveSpareFile(options, trials);
  const tested = {
    ...judgeTrials(options, trials, failed, isOnlySlow ? failed : undefined),
    hasFixedFirst: pinned && isRight(pinned),
  };
  if (isOnlySlow || tested.kind === 'refused') return tested;
  options.onFailure?.(tested);
  // It is built while the input is shrunk.
  if (failed.failure !== 'crash') void options.getWatchedRunner?.();

  const limit = briefLimit(trials);
  begin('shrinking');
  const smallest =
    failed === pinned
      ? pinned
      : await shrinkFailure(problem, attempt, failed, limit, startTimer(clock, SHRINK_BUDGET));
  const listTrials = (): Trial[] => [...new Set([smallest, ...trials, ...tried.values()])];
  const tell = (found?: Pick<Verdict, 'following' | 'diagnosis'>): Verdict => {
    const { passed, hasFixedFirst } = tested;
    const verdict = {
      ...judgeTrials(options, listTrials(), smallest),
      passed,
      hasFixedFirst,
      ...found,
    };
    options.onFailure?.(verdict);
    return verdict;
  };
  const shrunk = tell();
  if (smallest.failure === 'crash') return shrunk;

  /** With the rules that the program follows, if its mistakes are known. */
  async function findDiagnosis(): Promise<[Diagnosis, mistaken?: object]> {
    const attemptMore = attemptFor('diagnosing');
    const isTimeUp = startTimer(clock, DIAGNOSIS_BUDGET);
    const suspects = await diagnose(problem, attemptMore, listTrials(), listUntried(), isTimeUp);
    const rules = combine(problem, suspects);
    const mistakes = suspects.map(({ id, rule, variant, misses }) => ({
      id,
      rule,
      variant,
      misses,
    }));
    if (rules && explains(problem, rules, smallest))
      return [{ mistakes, clues: [] }, rules.replaces];
    // A survey of a runaway program would hit the limit again, which takes long or shows nothing.
    if (isExercise || isCutOff(smallest)) return [{ mistakes: [], clues: [] }];

    const isSurveyOver = startTimer(clock, SURVEY_BUDGET);
    for (const input of listUntried()) {
      if (isSurveyOver()) break;
      if ((await attemptMore(input, 3 * limit)).failure !== 'time-limit') continue;
      // It had less than the full time.
      tried.delete(input);
      break;
    }
    return [{ mistakes: [], clues: findClues(problem, smallest, [...tried.values()]) }];
  }

  begin('following');
  const unaided = await follow(options, smallest);
  tell({ following: unaided });
  const [diagnosis, mistaken] = await findDiagnosis();
  tell({ following: unaided, diagnosis });
  // A program that is never right can still be learnt from, once we know what it does instead.
  const guided =
    mistaken && !unaided?.partsAt ? await follow(options, smallest, mistaken) : undefined;
  const seen = guided?.partsAt ? guided : unaided;
  const following = await addPrintLines(options, smallest, listTrials(), seen);
  return tell({ following, diagnosis });
}

/** Runs a program once, on the reader's own input. */
export async function checkOn(options: Options, cases: unknown[]): Promise<Verdict> {
  const trial = await createAttempt(options)(cases.at(-1), undefined, cases.slice(0, -1));
  const { judge, answerAt } = isWrong(trial) ? await findMisfit(options, [trial]) : {};
  if (judge) return judgeMisfit(options, judge);
  if (answerAt !== undefined) return checkOn({ ...options, answerAt }, cases);
  await forgiveSpareFile(options, [trial]);
  const verdict = judgeTrial(options, trial);
  if (!hasLogicFault(verdict) || isSlow(verdict) || cases.length > 1) return verdict;
  options.onFailure?.(verdict);
  options.onProgress?.({ phase: 'following', done: 1, total: 1 });
  const unaided = await follow(options, trial);
  return { ...verdict, following: await addPrintLines(options, trial, [trial], unaided) };
}
