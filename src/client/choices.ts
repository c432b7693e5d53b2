// What the reader chooses once for the whole site. Each choice is an attribute of the page's root.
import { readStored, writeStored } from './storage.ts';

export interface Choice {
  /** In storage, and the name of the event that a change raises on the window. */
  key: string;
  attribute: string;
  /** What each stored value shows as. Any other shows as the first. */
  shownAs: Record<string, string>;
}

export const CODE_CHOICE: Choice = {
  key: 'code-language',
  attribute: 'code',
  shownAs: { python: 'python', cpp: 'cpp', c: 'cpp', java: 'java', js: 'js' },
};

export const JUDGE_CHOICE: Choice = {
  key: 'judge',
  attribute: 'judge',
  shownAs: { boj: 'boj', codetree: 'codetree', swea: 'swea' },
};

function show({ key, attribute, shownAs }: Choice, stored: unknown): void {
  const { dataset } = document.documentElement;
  const id = shownAs[`${stored}`] ?? Object.values(shownAs)[0];
  if (dataset[attribute] === id) return;
  dataset[attribute] = id;
  dispatchEvent(new Event(key));
}

export function choose(choice: Choice, id: string): void {
  writeStored(choice.key, id);
  show(choice, id);
}

/** Calls `follow` now, and whenever the choice changes. Returns a way to stop. */
export function watchChoice({ key, attribute }: Choice, follow: (id: string) => void): () => void {
  const tell = (): void => follow(document.documentElement.dataset[attribute] ?? '');
  tell();
  addEventListener(key, tell);
  return () => removeEventListener(key, tell);
}

/** Connects the selects that are named after the choice, also those that an island draws later. */
export function setUpChoice(choice: Choice): void {
  const selector = `select[name=${choice.key}]`;
  watchChoice(choice, (id) =>
    document.querySelectorAll<HTMLSelectElement>(selector).forEach((select) => (select.value = id)),
  );
  addEventListener('change', ({ target }) => {
    if (target instanceof HTMLSelectElement && target.matches(selector))
      choose(choice, target.value);
  });
  const refresh = (): void => show(choice, readStored(choice.key));
  addEventListener('storage', refresh);
  addEventListener('pageshow', ({ persisted }) => persisted && refresh());
}
