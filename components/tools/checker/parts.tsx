import type { VNode } from 'preact';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { LessonLinks } from '../../../src/course/entries.ts';
import type { MessageKey } from '../../../src/i18n/catalog.ts';
import { useTranslate } from '../../ui/use-translate.ts';

export function Printout({ title, text }: { title: MessageKey; text: string }): VNode {
  const t = useTranslate();
  return (
    <figure class="printout">
      <figcaption>{t(title)}</figcaption>
      <pre tabIndex={0}>{text.trim() || ' '}</pre>
    </figure>
  );
}

export const LessonsContext = createContext<LessonLinks>({ home: '../', names: {} });

export function Lessons({ ids = [] }: { ids?: string[] }): VNode | null {
  const t = useTranslate();
  const { home, names } = useContext(LessonsContext);
  // A twist lacks the lessons on the rules that it changes.
  const known = ids.filter((id) => id in names);
  if (known.length === 0) return null;
  return (
    <span class="lessons">
      {t('check.lessons')}
      {known.map((id) => (
        <a href={`${home}${id}/`}>{names[id]}</a>
      ))}
    </span>
  );
}
