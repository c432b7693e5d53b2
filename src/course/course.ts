import type { Language } from '../i18n/catalog.ts';
import { homeOf, type Problem } from '../problems/problem.ts';
import { PROBLEMS } from '../problems/registry.ts';
import { getTwist, listTwists, TWISTS } from '../problems/twists.ts';

/** The pages that are there when wanted, and that Continue passes by. */
export const TOOL_PAGES = ['mistakes', 'puzzles', 'playground', 'check'];
export const LAST_PAGE = 'onward';

/** A problem's pages in reading order, as paths such as `baby-shark/ties`. */
export function pathsOf(problem: Problem): string[] {
  const { slug, lessonIds } = problem;
  // Reading a statement is taught once, before the first twist of all.
  const reading = problem === PROBLEMS[0] ? ['reading'] : [];
  const below = (page: string): string => `${slug}/${page}`;
  return [
    slug,
    ...[...lessonIds, 'write', 'solution', ...reading, 'twists'].map(below),
    ...listTwists(slug).map(homeOf),
    ...TOOL_PAGES.map(below),
  ];
}

/** Every page in reading order. The home page's path is empty. */
export const COURSE: string[] = ['', ...PROBLEMS.flatMap(pathsOf), LAST_PAGE];

/** Outside the course, since only a twist's own page leads to one. */
export const TWIST_PLAYGROUNDS = TWISTS.map((problem) => `${homeOf(problem)}/playground`);

export interface Place {
  language: Language;
  path: string;
  /** On a twist's pages, the twist. */
  problem?: Problem;
  /** The part of the path below a problem: a lesson's id or a tool page. */
  page?: string;
}

export function placeOf({ language, path = '' }: Record<string, string | undefined>): Place {
  const [slug, page, twist, twistsPage] = path.split('/');
  const problem = twist ? getTwist(slug, twist) : PROBLEMS.find((one) => one.slug === slug);
  return { language: language as Language, path, problem, page: twistsPage ?? page };
}

export const skipToolsAfter = (path: string): string =>
  COURSE.slice(COURSE.indexOf(path) + 1).filter(
    (next) => !TOOL_PAGES.includes(placeOf({ path: next }).page ?? ''),
  )[0];
