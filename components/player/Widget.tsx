import type { ComponentChildren, VNode } from 'preact';
import type { Language } from '../../src/i18n/catalog.ts';
import { printLink } from '../../src/problems/link.ts';
import type { Kit } from './kit.ts';
import { LanguageContext } from './strings.ts';
import { useSaved } from './use-saved.ts';
import { useSession, type Start } from './use-session.ts';
import { Walkthrough } from './Walkthrough.tsx';
import { Workbench } from './Workbench.tsx';

export interface WidgetProps extends Start {
  language: Language;
  /** Its key in local storage, the same in every language. */
  storageKey: string;
  playground: string;
  layers?: string[];
  /** The kind of question to ask, for a prediction. */
  asks?: string;
  leadsCode?: boolean;
  children?: ComponentChildren;
}

/** The island that a lesson embeds. */
export function Widget({ kit, ...props }: WidgetProps & { kit: Kit }): VNode {
  const session = useSession(kit, props, props.asks);
  useSaved(session, props.storageKey);
  const link = printLink(kit.problem, { input: session.draft.input, at: session.cursor.moment });
  return (
    <LanguageContext.Provider value={props.language}>
      <Workbench session={session} playgroundLink={`${props.playground}#${link}`}>
        <Walkthrough
          session={session}
          layers={props.layers}
          leadsCode={props.leadsCode}
          hidesAnswer={!!props.asks}
        >
          {props.children}
        </Walkthrough>
      </Workbench>
    </LanguageContext.Provider>
  );
}
