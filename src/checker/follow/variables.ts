// Follows a program unaided, by learning what its variables mean.
import { say, type Message } from '../../i18n/message.ts';
import { graderFor } from '../graders/index.ts';
import type { Setup, Trial } from '../trial.ts';
import { findIdleTest, findWrite } from './blame.ts';
import { STOPPED, type Sighting } from './follower.ts';
import type { Match } from './match.ts';
import { printPath } from './parts.ts';
import { listVisits, practise } from './practice.ts';
import { matchRoles } from './roles.ts';
import { compare, conclude, type Following } from './sightings.ts';
import { LONGEST_WINDOW, type Watcher } from './watcher.ts';

const nameOf = ({ view }: Match): Message =>
  say('follow.variables', { names: view.paths.map((path) => `\`${printPath(path)}\``).join(', ') });

export async function followVariables(
  setup: Setup,
  watcher: Watcher,
  failed: Trial,
  mistaken?: object,
): Promise<Following> {
  const { problem, lines = [] } = setup;
  const { follower } = graderFor(problem);
  const { input, outcome } = failed;
  const side = follower.sideOf(input);
  const [runs, skipped] = await practise(setup, watcher, mistaken);
  const recording = await watcher.record([input], {
    mostVisits: follower.mostChapters(input) + 2,
    skipped,
  });
  // A program that does something else when watched, as a random one may, is not the one that failed.
  const [shorter, longer] = [recording?.stdout ?? '', outcome.stdout].sort(
    (a, b) => a.length - b.length,
  );
  if (!recording || (recording.isCut ? !longer.startsWith(shorter) : longer !== shorter)) return {};

  const roles = Object.entries(follower.roles).filter(([, { isPrintedOnly }]) => !isPrintedOnly);
  const matches = matchRoles(Object.fromEntries(roles), runs);
  const stepsOf = ({ site }: Match): number[] =>
    recording.steps.filter((step) => step.site === site).map(({ index }) => index);
  function findStep({ role, at: { chapter } }: Sighting): number | undefined {
    const match = matches[role];
    const site = chapter < match.first ? (match.startSite ?? '') : match.site;
    return stepsOf({ ...match, site })[Math.max(chapter - match.first, 0)];
  }
  const seen = compare(follower, failed, matches, listVisits(recording), recording.isCut, nameOf);
  const { before, wrong } = seen;
  const stepping = {
    isWatched: true,
    chapterSteps: matches.shark && stepsOf(matches.shark),
    base: matches.shark?.view.base,
  };
  if (!wrong) return { ...conclude(follower, failed, seen), ...stepping };

  // From a chapter earlier, since a site may lie anywhere in its chapter.
  const earlier = before.findLast(
    (one) =>
      one.role === wrong.role && one.at.chapter <= wrong.at.chapter - 2 && one.seen !== undefined,
  );
  const [from, to] = [(earlier && findStep(earlier)) ?? 0, findStep(wrong) ?? recording.length - 1];
  const steps = await watcher.listSteps(
    [input],
    from,
    recording.isCut ? Math.min(to, from + LONGEST_WINDOW) : to,
  );
  const { view } = matches[wrong.role];
  const role = follower.roles[wrong.role];
  const last = before.findLast((one) => one.role === wrong.role);
  const isIdle = wrong.seen === STOPPED || (!role.findWrongPart && wrong.seen === last?.seen);
  const suspect = {
    role,
    view,
    side,
    seen: wrong.seen ?? '',
    right: wrong.value,
    chapter: wrong.at.chapter,
  };
  // It most likely went wrong since the program was last seen to be right.
  const latest = before.findLast(({ seen }) => seen !== undefined);
  const since = latest && findStep(latest);
  const write =
    findWrite(steps, suspect, since === undefined ? 0 : since + 1) ?? findWrite(steps, suspect);
  const sinceLast = steps.filter(({ index }) => !last?.seen || index > (findStep(last) ?? 0));
  const test = isIdle ? findIdleTest(sinceLast, view, lines) : undefined;
  const inside = await follower.lookInside?.({
    input,
    ...seen,
    wrong,
    steps,
    views: Object.fromEntries(Object.entries(matches).map(([name, match]) => [name, match.view])),
    listOpening: watcher.listOpening,
    lines,
  });

  const line = inside?.line ?? (isIdle ? test : write?.line);
  const source =
    !isIdle && write?.line
      ? say('follow.changed', { names: wrong.source, line: write.line })
      : wrong.source;
  const remark = test ? say('follow.idle-test', { line: test }) : undefined;
  const step =
    inside?.step ?? (isIdle ? sinceLast.find((one) => one.line === test) : write)?.index ?? to;
  const told = conclude(
    follower,
    failed,
    { ...seen, wrong: { ...wrong, source } },
    inside ?? (remark && { sentences: [remark] }),
  );
  return { ...told, ...stepping, step, line };
}
