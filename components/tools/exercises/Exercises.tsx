import { clsx } from 'clsx';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { watchProgress } from '../../../src/client/progress.ts';
import { readStored } from '../../../src/client/storage.ts';
import type { Workbook } from '../../../src/course/workbook.ts';
import { CODE_LANGUAGES } from '../../../src/runtimes/languages.ts';
import type { LessonLinks } from '../../../src/course/entries.ts';
import type { Definition } from '../../player/definition.ts';
import { createIsland } from '../../problems/registry.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useCodeLanguage } from '../../ui/use-code-language.ts';
import { useTranslate } from '../../ui/use-translate.ts';
import { Worded } from '../../ui/Worded.tsx';
import { LessonsContext } from '../checker/parts.tsx';
import { Assembled } from './Assembled.tsx';
import { Exam } from './Exam.tsx';
import { nameStep, Step, type Stop } from './Step.tsx';
import './Exercises.css';

/** An answer no longer than this gets a smaller editor. */
const SHORT_LINES = 9;

interface Props {
  definition: Definition;
  steps: Stop[];
  /** By code language. */
  books: Record<string, Workbook>;
  lessons: LessonLinks;
  /** Every task's prose, of which one is shown. */
  children?: ComponentChildren;
}

/** The stop that the address names, by its own id or by a lesson that shares it. Nothing, until awake. */
function useStop(stops: Stop[]): Stop | undefined {
  const [stop, setStop] = useState<Stop>();
  useLayoutEffect(() => {
    function follow(): void {
      const name = location.hash.slice(1);
      const named =
        stops.find(({ id }) => id === name) ?? stops.find(({ lessons }) => lessons.includes(name));
      // Any other fragment, such as the skip link's, changes nothing.
      setStop((last) => named ?? (name && last ? last : stops[0]));
    }
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return stop;
}

function Exercises({ definition, steps, books, lessons, children }: Props): VNode {
  const t = useTranslate();
  const { slug } = definition.problem;
  const ends = (['program', 'exam'] as const).map((id) => ({
    id,
    label: t(`write.${id}`),
    lessons: [],
    rules: [],
    hints: [],
  }));
  const stops = [...steps, ...ends];
  const stop = useStop(stops);
  const language = useCodeLanguage() ?? CODE_LANGUAGES[0];
  const [done, setDone] = useState<string[]>([]);
  const root = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => watchProgress(setDone), []);

  // The prose is built HTML, so it is shown and hidden in place.
  useLayoutEffect(() => {
    if (!stop) return;
    for (const part of document.querySelectorAll<HTMLElement>('[data-task]'))
      part.hidden = part.dataset.task !== stop.id;
  }, [stop]);

  const lastStop = useRef<Stop>();
  useEffect(() => {
    if (lastStop.current)
      root.current
        ?.querySelector<HTMLElement>('[data-task]:not([hidden])')
        ?.focus({ preventScroll: true });
    if (lastStop.current || (stop && location.hash)) root.current?.scrollIntoView();
    lastStop.current = stop;
  }, [stop]);

  const book = books[language.id];
  // The course counts a step in any language, but here the ticks are for the chosen one.
  const isDone = (id: string): boolean =>
    done.includes(`${slug}/write/${id}`) &&
    (!book.exercises[id] || !!readStored(`passed:${nameStep(slug, id, language)}`));
  const exercise = stop && book.exercises[stop.id];
  const key = `${stop?.id} ${language.id}`;
  return (
    <LessonsContext.Provider value={lessons}>
      <div class="widget exercises" ref={root}>
        <nav class="stops" aria-label={t('write.steps')}>
          {stops.map(({ id, label }, index) => (
            <a
              href={`#${id}`}
              aria-current={id === stop?.id ? 'step' : undefined}
              aria-label={index < steps.length ? `${index + 1} ${label}` : undefined}
              title={label}
            >
              {index < steps.length ? index + 1 : label}
              {isDone(id) && <Icon name="tick" />}
            </a>
          ))}
        </nav>
        <div class="task-and-code">
          <div class="brief">
            {children}
            {exercise && exercise.names.length > 0 && (
              <section class="names">
                <h3>{t('write.names')}</h3>
                <dl>
                  {exercise.names.map(([name, meaning]) => (
                    <div>
                      <dt>
                        <code>{name}</code>
                      </dt>{' '}
                      <dd>
                        <Worded message={`name.${meaning}`} />
                      </dd>
                    </div>
                  ))}
                </dl>
              </section>
            )}
          </div>
          <div
            class={clsx(
              'answering',
              exercise && exercise.to - exercise.from <= SHORT_LINES && 'short',
            )}
          >
            {exercise && (
              <Step
                key={key}
                definition={definition}
                language={language}
                book={book}
                stop={stop}
                next={stops[stops.findIndex(({ id }) => id === stop.id) + 1]}
              />
            )}
            {stop?.id === 'program' && (
              <Assembled
                key={key}
                definition={definition}
                language={language}
                book={book}
                steps={steps.filter(({ id }) => !book.exercises[id].lines)}
              />
            )}
            {stop?.id === 'exam' && <Exam key={key} definition={definition} language={language} />}
          </div>
        </div>
      </div>
    </LessonsContext.Provider>
  );
}

export default createIsland(Exercises);
