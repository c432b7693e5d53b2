import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import lazy, { ErrorBoundary } from 'preact-iso/lazy';
import type { Language } from '../../src/i18n/catalog.ts';
import type { Definition } from '../player/definition.ts';
import { LanguageContext } from '../ui/use-translate.ts';

/** Imported on demand, so that a page fetches only its own problem. */
const DEFINITIONS: Record<string, () => Promise<{ default: Definition }>> = {
  'baby-shark': () => import('./baby-shark/index.ts'),
  'wizard-shark': () => import('./wizard-shark/index.ts'),
};

/** `home` is as `homeOf` gives it. */
export async function loadDefinition(home: string): Promise<Definition> {
  const [slug, , twist] = home.split('/');
  const { default: definition } = await DEFINITIONS[slug]();
  if (!twist) return definition;
  const { getTwist } = await import('../../src/problems/twists.ts');
  // The other methods, and the questions, explain the original rules.
  return { ...definition.twistTo(getTwist(slug, twist)), methods: {}, questions: {} };
}

export interface IslandProps {
  home: string;
  language: Language;
}

/** Says that the controls do nothing yet, for as long as they are only built HTML. */
function Waking({ children }: { children: ComponentChildren }): VNode {
  const [isAsleep, setIsAsleep] = useState(true);
  useLayoutEffect(() => setIsAsleep(false), []);
  return (
    <div role="group" aria-disabled={isAsleep || undefined}>
      {children}
    </div>
  );
}

/** Makes an island that serves every problem. Its built HTML stands until the problem arrives. */
export function createIsland<Props extends { definition: Definition }>(
  Tool: FunctionComponent<Props>,
): FunctionComponent<Omit<Props, 'definition'> & IslandProps> {
  const bind = (home: string): FunctionComponent =>
    lazy(async () => {
      const definition = await loadDefinition(home);
      return (props: object) => (
        <Waking>
          <Tool {...(props as Props)} definition={definition} />
        </Waking>
      );
    });
  const bound: Record<string, FunctionComponent> = {};

  return (props) => {
    const Bound = (bound[props.home] ??= bind(props.home));
    return (
      <LanguageContext.Provider value={props.language}>
        <ErrorBoundary>
          <Bound {...props} />
        </ErrorBoundary>
      </LanguageContext.Provider>
    );
  };
}
