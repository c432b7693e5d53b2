// Runs a program on small inputs, from which to learn what its variables mean.
import { listCases } from '../cases/suite.ts';
import { startTimer } from '../clock.ts';
import { graderFor } from '../graders/index.ts';
import { readAnswer } from '../output.ts';
import { createAttempt, isCutOff, isRight, type Setup } from '../trial.ts';
import type { PracticeRun } from './match.ts';
import { takeApart, type Parts } from './parts.ts';
import type { Recording } from './recording.ts';
import type { Watcher } from './watcher.ts';

const PRACTICE_STEPS = 30_000;
const PRACTICE_BUDGET = 20_000;
const MOST_SUCCESSES = 6;
/** In characters: a board of 6×6, or ten fish. */
const LONGEST_PRACTICE = 80;

export function listVisits({ steps }: Recording): Map<string, Parts[]> {
  const visits = new Map<string, Parts[]>();
  for (const { site, variables } of steps)
    visits.set(site, [...(visits.get(site) ?? []), takeApart(variables)]);
  return visits;
}

/** Small inputs that the program gets right, from which even a mostly wrong one can be learnt. */
export async function findSuccesses(setup: Setup): Promise<unknown[]> {
  const { problem } = setup;
  const countChapters = (input: unknown): number =>
    graderFor(problem).follower.listMilestones(input).at(-1)?.at.chapter ?? 0;
  const small = listCases(setup)
    .filter(
      (input) => problem.print(input).length <= LONGEST_PRACTICE && problem.measure(input)[0] <= 12,
    )
    .map((input) => ({ input, chapters: countChapters(input) }))
    .filter(({ chapters }) => chapters >= 2 && chapters <= 6)
    .sort((a, b) => b.chapters - a.chapters);
  const successes: unknown[] = [];
  for (const { input } of small) {
    const trial = await createAttempt(setup)(input, setup.tinyTimeLimit);
    if (isRight(trial)) successes.push(input);
    if (isCutOff(trial) || successes.length === MOST_SUCCESSES) break;
  }
  return successes;
}

/**
 * Also says which sites are visited too often to mark a chapter. `mistaken` are rules that the
 * program is known to follow, so that its variables should hold what those give.
 */
export async function practise(
  setup: Setup,
  { record }: Watcher,
  mistaken?: object,
): Promise<[PracticeRun[], string[]]> {
  const { problem, clock } = setup;
  const { follower } = graderFor(problem);
  const rules = { ...(problem.rules as object), ...mistaken };
  const { listMilestones } = graderFor({ ...problem, rules }).follower;
  const isTimeUp = startTimer(clock, PRACTICE_BUDGET);
  const busy = new Set<string>();
  /** For each run that finished, the sites that were busy in it. */
  const crowded: string[][] = [];
  const runs: PracticeRun[] = [];

  async function watch(input: unknown): Promise<void> {
    const mostVisits = follower.mostChapters(input) + 2;
    const asked = { mostSteps: PRACTICE_STEPS, mostVisits, skipped: [...busy] };
    const recording = !isTimeUp() && (await record([input], asked));
    if (!recording) return;
    const answer = recording.isCut ? undefined : readAnswer(setup, recording.stdout);
    const isAnswerRight = answer === problem.solve(input, mistaken).answer;
    // A wrong run may have too many chapters, and in an endless loop every site is busy.
    if (!recording.isCut) crowded.push(recording.busy);
    if (isAnswerRight) recording.busy.forEach((site) => busy.add(site));
    runs.push({
      side: follower.sideOf(input),
      milestones: listMilestones(input),
      visits: listVisits(recording),
      answer,
      isRight: isAnswerRight,
    });
  }

  for (const input of follower.listPractice()) await watch(input);
  if (runs.some(({ answer }) => answer))
    for (const input of await findSuccesses(setup)) await watch(input);
  for (const site of crowded.flat())
    if (crowded.filter((sites) => sites.includes(site)).length > crowded.length / 2) busy.add(site);
  for (const { visits } of runs) busy.forEach((site) => visits.delete(site));
  return [runs, [...busy]];
}
