import { useLayoutEffect } from 'preact/hooks';
import { CODE_CHOICE, watchChoice } from '../../src/client/choices.ts';
import type { Translate } from '../../src/i18n/translate.ts';
import type { CodeCue } from '../../src/problems/trace.ts';
import { useTranslate } from '../ui/use-translate.ts';

/** Lights the acting lines of a listing, and writes the cue's values beside theirs. */
function light(listing: Element, method: string, cue: CodeCue | undefined, t: Translate): void {
  for (const line of listing.querySelectorAll<HTMLElement>('[data-methods]')) {
    line.classList.toggle('in-method', line.dataset.methods?.split(' ').includes(method));
  }
  for (const old of listing.querySelectorAll('.value')) old.remove();
  const unwritten = new Map(Object.entries(cue?.values ?? {}));
  for (const line of listing.querySelectorAll<HTMLElement>('[data-marks]')) {
    const isShown = line.matches('.in-method, :not([data-methods])');
    const marks = isShown ? (line.dataset.marks?.split(' ') ?? []) : [];
    line.ariaCurrent = marks.some((mark) => cue?.lit.includes(mark)) ? 'step' : null;

    const mark = marks.find((one) => unwritten.has(one)) ?? '';
    const value = unwritten.get(mark) ?? '';
    unwritten.delete(mark);
    if (value === '') continue;
    const textContent = t('player.value', { value });
    const end = line.lastChild as Text;
    const newline = end.length > 1 ? end.splitText(end.length - 1) : end;
    newline.before(
      Object.assign(document.createElement('span'), { className: 'value', textContent }),
    );
  }
}

/** Has the listings on show in an element follow the figure. `reveal` gets the first lit line. */
export function useLitCode(
  find: () => Element | null | undefined,
  { cue, method }: { cue?: CodeCue; method: string },
  reveal?: (line: HTMLElement) => void,
): void {
  const t = useTranslate();
  useLayoutEffect(
    () =>
      watchChoice(CODE_CHOICE, (id) => {
        const listings = find()?.querySelectorAll(`[data-in=${id}] > pre, details[open] > pre`);
        listings?.forEach((listing) => light(listing, method, cue, t));
        const line = listings?.[0]?.querySelector<HTMLElement>('[aria-current]');
        if (line) reveal?.(line);
      }),
    [cue, method],
  );
}
