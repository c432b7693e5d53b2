import type { VNode } from 'preact';
import type { LessonLinks } from '../../../src/course/entries.ts';
import type { Definition } from '../../player/definition.ts';
import { createIsland } from '../../problems/registry.tsx';
import { useCodeLanguage } from '../../ui/use-code-language.ts';
import { LessonsContext } from '../checker/parts.tsx';
import { Exam } from './Exam.tsx';
import './Exercises.css';

interface Props {
  definition: Definition;
  samples: unknown[];
  lessons: LessonLinks;
}

/** The editor for a twist. */
function Sitting({ definition, samples, lessons }: Props): VNode {
  const language = useCodeLanguage();
  return (
    <LessonsContext.Provider value={lessons}>
      {language && <Exam key={language.id} {...{ definition, language, samples }} />}
    </LessonsContext.Provider>
  );
}

export default createIsland(Sitting);
