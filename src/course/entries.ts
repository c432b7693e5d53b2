import { getEntry, type CollectionEntry } from 'astro:content';
import { getTranslate, type Language } from '../i18n/catalog.ts';
import type { Problem } from '../problems/problem.ts';
import { linkTo } from './links.ts';
import type { Step } from './steps.ts';

/** A page's MDX. A missing one fails the build. */
export async function getPage(language: Language, path: string): Promise<CollectionEntry<'pages'>> {
  const entry = await getEntry('pages', path ? `${language}/${path}` : language);
  if (!entry) throw new Error(`content/${language}/ has no page for "${path}"`);
  return entry;
}

export async function getLabel(language: Language, path: string): Promise<string> {
  const { label, title } = (await getPage(language, path)).data;
  return label ?? title;
}

export interface LessonLinks {
  /** The address of the problem's own page, below which its lessons are. */
  home: string;
  /** By lesson id. */
  names: Record<string, string>;
}

export async function getLessonLinks(
  language: Language,
  { slug, lessonIds }: Problem,
): Promise<LessonLinks> {
  const entries = lessonIds.map(async (id) => [id, await getLabel(language, `${slug}/${id}`)]);
  return { home: linkTo(language, slug), names: Object.fromEntries(await Promise.all(entries)) };
}

export async function getStepLabel(
  language: Language,
  { slug }: Problem,
  step: Step,
): Promise<string> {
  return step.own
    ? getTranslate(language)(step.own.label)
    : getLabel(language, `${slug}/${step.lessons[0]}`);
}
