import { useLayoutEffect } from 'preact/hooks';
import { choose, CODE_CHOICE } from '../../../src/client/choices.ts';
import { keepView, nextDraft, onShow, startDraft } from '../../../src/client/drafts.ts';
import type { Draft, DraftEvent } from '../../../src/client/drafts.ts';
import { readStored } from '../../../src/client/storage.ts';
import type { CodeLanguage } from '../../../src/runtimes/definition.ts';
import { ALL_LANGUAGES } from '../../../src/runtimes/languages.ts';
import { useStored, type Drafting } from '../../ui/use-draft.ts';

type State = Draft & { language?: unknown };
type Event = DraftEvent | { type: 'language'; language: unknown };

export interface Program extends Drafting {
  language: CodeLanguage;
  setLanguage(language: CodeLanguage): void;
}

const findLanguage = ({ language }: State): CodeLanguage =>
  ALL_LANGUAGES.find(({ id }) => id === language) ?? ALL_LANGUAGES[0];

function next(state: State, event: Event): State {
  if (event.type === 'open') {
    const language = state.shelf.current?.language ?? state.language;
    return nextDraft({ ...state, language }, event);
  }
  const after =
    event.type === 'language' ? { ...state, language: event.language } : nextDraft(state, event);
  return keepView(after, { language: findLanguage(after).id });
}

/** One draft for a problem, so that pasting first and choosing the language afterwards loses nothing. */
export function useProgram(slug: string): Program {
  const [draft, send] = useStored<State, Event>(`program:${slug}`, startDraft(''), (state, event) =>
    next({ language: readStored('code-language'), ...state }, event),
  );
  useLayoutEffect(() => send({ type: 'open' }), []);
  // A program keeps its own language, but an empty editor follows the header.
  const isEmpty = !onShow(draft).text;
  useLayoutEffect(() => {
    const follow = (): void =>
      send({ type: 'language', language: document.documentElement.dataset.code });
    if (isEmpty) addEventListener('code-language', follow);
    return () => removeEventListener('code-language', follow);
  }, [isEmpty]);
  return {
    draft,
    send,
    language: findLanguage(draft),
    setLanguage({ id }) {
      choose(CODE_CHOICE, id);
      send({ type: 'language', language: id });
    },
  };
}
