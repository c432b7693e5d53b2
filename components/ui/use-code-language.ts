import { useLayoutEffect, useState } from 'preact/hooks';
import { CODE_CHOICE, watchChoice } from '../../src/client/choices.ts';
import type { CodeLanguage } from '../../src/runtimes/definition.ts';
import { CODE_LANGUAGES } from '../../src/runtimes/languages.ts';

/** The language chosen in the header. Nothing, until awake. */
export function useCodeLanguage(): CodeLanguage | undefined {
  const [language, setLanguage] = useState<CodeLanguage>();
  useLayoutEffect(
    () =>
      watchChoice(CODE_CHOICE, (chosen) =>
        setLanguage(CODE_LANGUAGES.find(({ id }) => id === chosen) ?? CODE_LANGUAGES[0]),
      ),
    [],
  );
  return language;
}
