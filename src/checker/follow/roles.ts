// Works out which variables play which role. A variable plays one if, each time that the program
// comes to some one site, it holds that role's next milestone: as if a print had been put there.
import type { Role } from './follower.ts';
import {
  milestonesOf,
  tryMatch,
  type Match,
  type Matches,
  type PracticeRun,
  type Result,
} from './match.ts';
import { printPath } from './parts.ts';
import { score } from './trust.ts';

/** Every site and view that gives some milestone, or the answer, in more than one place. */
function listCandidates(name: string, role: Role, runs: PracticeRun[]): Match[] {
  const [once, again] = [new Set<string>(), new Map<string, Match>()];
  for (const run of runs) {
    const wanted = milestonesOf(run, name).filter(({ at, isTelling }) => isTelling || !at.chapter);
    for (const [site, visits] of run.visits) {
      for (const first of [0, 1]) {
        const looks = wanted.map(({ at: { chapter }, value }) => ({
          parts: visits[chapter - first],
          value,
          chapter,
        }));
        if (role.isAnswer && run.answer)
          looks.push({ parts: visits[visits.length - 1], value: run.answer, chapter: 0 });
        for (const { parts, value, chapter } of looks) {
          for (const view of parts ? role.propose(parts, value, run.side, chapter) : []) {
            const key = `${site} ${first} ${view.id}`;
            if (once.has(key)) again.set(key, { site, view, first });
            once.add(key);
          }
        }
      }
    }
  }
  return [...again.values()];
}

/** Gives each candidate that misses the start the site at which its variables most often hold it. */
function lendStarts(name: string, candidates: Match[], runs: PracticeRun[]): Match[] {
  const openers = candidates
    .filter(({ first }) => first === 0)
    .map((match) => ({
      match,
      starts: runs.filter((run) => tryMatch(name, match, run).startsRight).length,
    }))
    .filter(({ starts }) => starts >= runs.length / 2)
    .sort((a, b) => b.starts - a.starts);
  return candidates.map((match) => {
    const opener = openers.find((one) => one.match.view.id === match.view.id);
    return match.first === 1 ? { ...match, startSite: opener?.match.site } : match;
  });
}

/** A place whose row and column were swapped as it was read matches the start only when read backwards. */
function turnRound(name: string, match: Match, runs: PracticeRun[]): Match {
  const view = match.view.mirror?.();
  if (!view) return match;
  // Where row and column start equal the swap does no harm, and the true reading is right throughout.
  const even = runs.filter((run) => tryMatch(name, { ...match, view }, run).startsRight);
  const isRight = (one: Match): boolean =>
    even.every((run) => tryMatch(name, one, run).isAlwaysRight);
  return even.length >= 2 && isRight({ ...match, view }) && !isRight(match)
    ? { ...match, view }
    : match;
}

/** One table cannot be read in two ways. If it seems to be, the program may have filled it wrongly. */
function dropMisread(roles: Record<string, Role>, matches: Matches): Matches {
  const all = Object.entries(matches);
  const isMisread = ([name, { view }]: [string, Match], at: number): boolean =>
    all
      .slice(at + 1)
      .some(
        ([later, { view: other }]) =>
          roles[later] === roles[name] &&
          `${other.paths}` === `${view.paths}` &&
          other.reading !== view.reading,
      );
  return Object.fromEntries(all.filter((entry, at) => !isMisread(entry, at)));
}

/** The best match for each role that has one. `shark` comes first, and the rest are held against it. */
export function matchRoles(roles: Record<string, Role>, runs: PracticeRun[]): Matches {
  const matches: Matches = {};
  let calm = runs.filter(({ isRight }) => isRight);
  for (const [name, role] of Object.entries(roles)) {
    const tryAll = (match: Match): Result[] =>
      runs.map((run) => tryMatch(name, match, run, matches.shark));
    const [best] = lendStarts(name, listCandidates(name, role, runs), runs)
      .map((match) => {
        const isNamed = match.view.paths.every((path) => role.usualName?.test(printPath(path)));
        return {
          match,
          points: score({
            role,
            results: tryAll(match),
            calm,
            isNamed,
            match,
          }),
        };
      })
      .sort((a, b) => b.points - a.points || a.match.view.id.length - b.match.view.id.length);
    if (!best?.points) continue;
    const match = turnRound(name, best.match, runs);
    const whole = runs
      .map((run) => tryMatch(name, match, run))
      .filter(({ isAlwaysRight }) => isAlwaysRight);
    const right = whole.filter(({ run }) => run.isRight);
    const clean = right.length >= 2 ? right : whole;
    matches[name] = {
      ...match,
      keepsCount: clean.length >= 2 && clean.every(({ fitsCount }) => fitsCount),
    };
    if (!role.isAside) calm = calm.filter((one) => whole.some(({ run }) => run === one));
  }
  return dropMisread(roles, matches);
}
