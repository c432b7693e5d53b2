// Follows a program unaided, by learning what its variables mean.
import { say, type Message } from '../../i18n/message.ts';
import { startTimer } from '../clock.ts';
import { readAnswer } from '../output.ts';
import type { Watch } from '../runner.ts';
import { graderFor } from '../graders/index.ts';
import { isRight, type Setup, type Trial } from '../trial.ts';
import { matchRoles, type Match, type PracticeRun } from './roles.ts';
import type { Follower } from './follower.ts';
import { printPath, takeApart, variableOf, type Parts } from './parts.ts';
import { record, type RecordedStep, type Recording } from './recording.ts';
import { compare, conclude, nameVariables, type Following } from './sightings.ts';

const PRACTICE_STEPS = 60_000;
export const MOST_STEPS = 500_000;
const PRACTICE_BUDGET = 20_000;
const MOST_SUCCESSES = 6;
/** In characters: a board of 6×6, or ten fish. */
const LONGEST_PRACTICE = 80;

type Recorder = (text: string, watch: Watch) => Promise<Recording | undefined>;

function listVisits({ steps }: Recording): Map<string, Parts[]> {
  const visits = new Map<string, Parts[]>();
  for (const { sites, variables } of steps) {
    const parts = takeApart(variables);
    for (const site of sites) visits.set(site, [...(visits.get(site) ?? []), parts]);
  }
  return visits;
}

/** Small inputs that the program got right, from which even a mostly wrong one can be learnt. */
function listSuccesses(follower: Follower, trials: Trial[]): unknown[] {
  const countChapters = (input: unknown): number =>
    follower.listMilestones(input).at(-1)?.at.chapter ?? 0;
  return trials
    .filter((trial) => isRight(trial) && trial.text.length <= LONGEST_PRACTICE)
    .map(({ input }) => ({ input, chapters: countChapters(input) }))
    .filter(({ chapters }) => chapters >= 2 && chapters <= 6)
    .sort((a, b) => b.chapters - a.chapters)
    .slice(0, MOST_SUCCESSES)
    .map(({ input }) => input);
}

/** Runs the practice inputs, and says which sites are visited too often to mark a chapter. */
async function practise(
  setup: Setup,
  trials: Trial[],
  recorder: Recorder,
): Promise<[PracticeRun[], string[]]> {
  const { problem, judge, clock } = setup;
  const { follower } = graderFor(problem);
  const isTimeUp = startTimer(clock, PRACTICE_BUDGET);
  const busy = new Set<string>();
  const runs: PracticeRun[] = [];
  for (const input of [...follower.listPractice(), ...listSuccesses(follower, trials)]) {
    const mostVisits = follower.mostChapters(input) + 2;
    const watch = { mostSteps: PRACTICE_STEPS, mostVisits, skipped: [...busy] };
    const recording = await recorder(judge.write(problem, [input]), watch);
    if (!recording || isTimeUp()) break;
    // In an endless loop every site is busy.
    if (!recording.isCut) recording.busy.forEach((site) => busy.add(site));
    const answer = recording.isCut ? undefined : readAnswer(setup, recording.stdout);
    runs.push({
      side: follower.sideOf(input),
      milestones: follower.listMilestones(input),
      visits: listVisits(recording),
      answer,
      isRight: answer === problem.solve(input).answer,
    });
  }
  for (const { visits } of runs) busy.forEach((site) => visits.delete(site));
  return [runs, [...busy]];
}

/** The step at which a match's value was last seen to have changed, up to the step `until`. */
async function findChange(
  recorder: Recorder,
  text: string,
  { view }: Match,
  side: number,
  until: number,
): Promise<RecordedStep | undefined> {
  const only = view.paths.map(variableOf);
  const window: Watch['window'] = [0, until];
  const recording = await recorder(text, { mostSteps: until + 1, window, only });
  const values =
    recording?.steps.map(({ variables }) => view.read(takeApart(variables), side)) ?? [];
  const change = recording?.steps.findLast((_, index) => values[index] !== values[index - 1]);
  return change?.after ? change : undefined;
}

export async function followVariables(
  setup: Setup,
  failed: Trial,
  trials: Trial[],
): Promise<Following> {
  const { problem, run, timeLimit } = setup;
  const recorder: Recorder = (text, watch) => record(run, text, timeLimit, watch);
  const { follower } = graderFor(problem);
  const { input, text } = failed;
  const [runs, skipped] = await practise(setup, trials, recorder);
  const roles = Object.entries(follower.roles).filter(([, { isPrintedOnly }]) => !isPrintedOnly);
  const matches = matchRoles(Object.fromEntries(roles), runs);
  const mostVisits = follower.mostChapters(input) + 2;
  const recording = await recorder(text, { mostSteps: MOST_STEPS, mostVisits, skipped });
  // A program that does something else when watched, as a random one may, is not the one that failed.
  if (!recording || (!recording.isCut && readAnswer(setup, recording.stdout) !== failed.answer))
    return {};

  const stepsOf = ({ site }: Match): number[] =>
    recording.steps.filter(({ sites }) => sites.includes(site)).map(({ index }) => index);
  const nameOf = ({ view }: Match): Message => nameVariables(view.paths.map(printPath));
  const [before, wrong] = compare(
    follower,
    input,
    matches,
    listVisits(recording),
    recording.isCut,
    nameOf,
  );
  const chapterSteps = matches.shark && stepsOf(matches.shark);
  if (!wrong) return { ...conclude(follower, failed, before), chapterSteps };

  const match = matches[wrong.role];
  const sighted = stepsOf(match)[wrong.at.chapter - match.first];
  const earlier = stepsOf(match)[wrong.at.chapter - match.first - 1] ?? 0;
  const change =
    sighted === undefined
      ? undefined
      : await findChange(recorder, text, match, follower.sideOf(input), sighted);
  const line = change?.after;
  const source = line ? say('follow.changed', { names: wrong.source, line }) : wrong.source;
  const step = change && change.index > earlier ? change.index - 1 : (sighted ?? earlier);
  return { ...conclude(follower, failed, before, { ...wrong, source }), chapterSteps, step, line };
}
