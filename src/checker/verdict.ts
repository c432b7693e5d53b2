// What a set of runs comes to, as plain data. The page and the command line only show it.
import { printAnswers, type Judge } from '../judges/judge.ts';
import { nameJudge } from '../judges/registry.ts';
import { printLink } from '../problems/link.ts';
import { homeOf, type Problem } from '../problems/problem.ts';
import type { Clue } from './clues.ts';
import type { Fault } from './fault.ts';
import type { Finding } from './findings.ts';
import type { Following } from './follow/sightings.ts';
import type { Suspect } from './graders/grader.ts';
import { graderFor } from './graders/index.ts';
import { review } from './objections.ts';
import { readText } from './output.ts';
import { isRight, isTiny, isWrong, type Failure, type Setup, type Trial } from './trial.ts';

const MOST_SHOWN = 2000;

export interface Diagnosis {
  /** Together, these explain every output. */
  mistakes: Pick<Suspect, 'id' | 'rule' | 'variant' | 'misses'>[];
  /** Weaker evidence, if there are none. */
  clues: Clue[];
}

export interface Verdict {
  kind: Failure | 'passed' | 'refused' | 'compile-error' | 'our-limit';
  headline: Finding;
  notes: Finding[];
  /** How many cases gave the right answer before any failure. */
  passed: number;
  /** The run that it is about, in the judge's form, and that run's cases. */
  shown?: { input: string; expected: string; stdout: string; cases: unknown[] };
  /** The judge whose form the program has, if that is another than the chosen one. */
  fits?: Judge['id'];
  /** The error output, or the compiler's. */
  detail?: string;
  /** It is now right on the counterexample that it was given first. */
  hasFixedFirst?: boolean;
  /** Once it has been compared with every mistake that we know. */
  diagnosis?: Diagnosis;
  following?: Following;
}

/** Whether the program's logic is at fault, as opposed to its form or its speed. */
export const hasLogicFault = ({ headline }: Verdict): boolean =>
  ['wrong', 'wrong-behind-prints', 'flood', 'endless', 'slow'].includes(headline.type);

/** It ran out of time on a large input, which a faster machine might not. */
export const isSlow = ({ headline: { type } }: Verdict): boolean =>
  ['slow', 'right-but-slow', 'passed-slowly'].includes(type);

/** The line of the reader's program that the verdict is most about. */
export const findLine = ({ kind, headline, notes, following }: Verdict): number | undefined =>
  headline.line ??
  following?.line ??
  notes.find(
    ({ type, line }) => line && (type === 'stray' || kind === 'refused' || kind === 'passed'),
  )?.line;

/** The start and end of a long output: the answer comes last, and so does the cause of a crash. */
function clip(output: string): string {
  const text = output.trim();
  return text.length > MOST_SHOWN
    ? `${text.slice(0, MOST_SHOWN / 2)}\n…\n${text.slice(-MOST_SHOWN / 2)}`
    : text;
}

const listCauses = ({ cause, name }: Fault = {}): Finding[] =>
  cause ? [{ type: 'cause', cause, name }] : [];

function findEnding(problem: Problem, trial: Trial): Finding {
  const { input, outcome, failure, answer, isUntidy } = trial;
  const { ending, exhausted, fault } = outcome;
  if (ending === 'our-limit') return { type: ending, exhausted };
  if (ending === 'time-limit') return { type: isTiny(problem, input) ? 'endless' : 'slow' };
  if (ending !== 'finished') return { type: ending, line: fault?.line };
  if (!failure) return { type: 'right' };
  if (answer === undefined) return { type: readText(outcome.stdout) ? 'not-a-number' : 'silent' };
  return isUntidy ? { type: 'wrong-behind-prints', answer } : { type: 'wrong' };
}

function listNotes(setup: Setup, trials: Trial[], shown?: Trial): Finding[] {
  const strays = trials.flatMap(({ outcome }) => outcome.strays ?? []);
  return [
    ...listCauses(shown?.outcome.fault),
    ...review(setup, trials),
    ...strays
      .filter(({ line }, index) => strays.findIndex((one) => one.line === line) === index)
      .map((stray): Finding => ({ type: 'stray', ...stray })),
  ];
}

/** It failed for want of a file, or put its answer in one. */
const isStoppedByFile = ({ outcome }: Trial): boolean =>
  outcome.ending === 'finished'
    ? !!outcome.wrote && !readText(outcome.stdout)
    : outcome.fault?.cause === 'missing-file';

/** What these runs show by themselves. `failed` is the one to show; `slow` is one that is only slow. */
export function judgeTrials(setup: Setup, trials: Trial[], failed?: Trial, slow?: Trial): Verdict {
  const end = trials.findIndex(isWrong);
  const alone = ({ earlier }: Trial): boolean => earlier.length === 0;
  const passed = trials
    .slice(0, end < 0 ? undefined : end)
    .filter(alone)
    .filter(isRight).length;
  const cases = trials.filter(alone).filter(isRight).length;
  const judge = nameJudge(setup.judge);
  // A run in which our own runtime gave out proves nothing either way.
  const unfinished = trials.find(({ outcome }) => outcome.ending === 'our-limit');
  if (failed && isStoppedByFile(failed)) {
    const headline: Finding = { type: 'refused-unseen', judge, cases };
    return { kind: 'refused', headline, notes: review(setup, trials), passed };
  }
  const shown = failed ?? unfinished ?? slow;
  const notes = listNotes(setup, trials, shown);

  function conclude(): [Verdict['kind'], Finding] {
    if (failed?.failure)
      return [
        failed.failure,
        slow ? { type: 'right-but-slow', cases } : findEnding(setup.problem, failed),
      ];
    if (cases > 0 && notes.some(({ type }) => type === 'objection'))
      return ['refused', { type: 'refused', judge, cases }];
    if (unfinished)
      return ['our-limit', { type: 'unfinished', cases, exhausted: unfinished.outcome.exhausted }];
    return ['passed', { type: slow ? 'passed-slowly' : 'passed', cases }];
  }
  const [kind, headline] = conclude();
  const verdict = { kind, headline, notes, passed, ...(shown && describeRun(setup, shown)) };
  if (isSlow(verdict)) notes.push({ type: 'advice', ...graderFor(setup.problem).whySlow });
  return kind === 'refused' ? { kind, headline, notes, passed } : verdict;
}

function describeRun({ judge }: Setup, trial: Trial): Pick<Verdict, 'shown' | 'detail'> {
  const { text, earlier, input, outcome } = trial;
  const expected = printAnswers(judge, trial.expected.split(' '));
  return {
    shown: { input: text, expected, stdout: clip(outcome.stdout), cases: [...earlier, input] },
    detail: clip(outcome.stderr),
  };
}

/** One run, on the reader's own input. */
export function judgeTrial(setup: Setup, trial: Trial): Verdict {
  const { problem, judge } = setup;
  const verdict = {
    ...judgeTrials(setup, [trial], trial.failure && trial),
    ...describeRun(setup, trial),
  };
  const { headline } = verdict;
  if (headline.type === 'refused')
    return { ...verdict, headline: { ...headline, type: 'refused-here' } };
  const notes = [...trial.earlier, trial.input]
    .flatMap((input) =>
      [...problem.solve(input).notices, judge.ruleOut?.(problem, input) ?? []].flat(),
    )
    .map((message): Finding => ({ type: 'advice', message }));
  if (!isWrong(trial)) return { ...verdict, headline: findEnding(problem, trial) };
  return notes.length > 0
    ? { ...verdict, kind: 'our-limit', headline: { type: 'outside' }, notes }
    : verdict;
}

/** Nothing more is said, since whatever else went wrong may have come of the form. */
export function judgeMisfit({ judge }: Setup, fits: Judge): Verdict {
  const headline: Finding = {
    type: 'other-judge',
    judge: nameJudge(fits),
    chosen: nameJudge(judge),
  };
  return { kind: 'refused', headline, notes: [], passed: 0, fits: fits.id };
}

export function judgeBuild(failure: {
  message: string;
  isOurLimit: boolean;
  fault?: Fault;
}): Verdict {
  const { message, isOurLimit, fault } = failure;
  return {
    kind: isOurLimit ? 'our-limit' : 'compile-error',
    headline: { type: isOurLimit ? 'cannot-build' : 'compile-error', line: fault?.line },
    notes: listCauses(fault),
    passed: 0,
    detail: clip(message),
  };
}

/** The playground's address for the run that is shown, relative to the language's home page. */
export function linkToWatch(problem: Problem, { shown, diagnosis }: Verdict): string | undefined {
  const input = shown?.cases.at(-1);
  if (!input) return undefined;
  // A link can name one mistake, and only in its plain form.
  const [only, another] = diagnosis?.mistakes ?? [];
  const plain = problem.mistakes.find(({ id }) => !another && id === only?.id);
  const variant = graderFor(problem).variants.find(
    (one) => one.id === only?.id && one.variant?.id === only.variant?.id,
  );
  const answerWith = (one?: Suspect): string => problem.solve(input, one?.replaces).answer;
  const mistake = answerWith(variant ?? plain) === answerWith(plain) ? plain?.id : undefined;
  const at = mistake ? undefined : { chapter: 0, kind: 'start', depth: 0 };
  return `${homeOf(problem)}/playground/#${printLink(problem, { input, mistake, at })}`;
}
