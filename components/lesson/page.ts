import type { AstroGlobal } from 'astro';
import { getTranslate } from '../../src/i18n/catalog.ts';
import type { Translate } from '../../src/i18n/translate.ts';
import type { Problem } from '../../src/problems/problem.ts';
import { getProblem } from '../../src/problems/registry.ts';
import { getTwist } from '../../src/problems/twists.ts';
import { placeOf, type Place } from '../../src/course/course.ts';

export interface LessonPage extends Place {
  problem: Problem;
  t: Translate;
}

/** What a lesson component learns from its page, so that authors need not repeat it. */
export function pageOf({ params, props }: Pick<AstroGlobal, 'params' | 'props'>): LessonPage {
  const place = placeOf(params);
  const named = place.problem ?? getProblem(props.problem);
  const problem = props.twist ? getTwist(named.slug, props.twist) : named;
  return { ...place, problem, t: getTranslate(place.language) };
}
