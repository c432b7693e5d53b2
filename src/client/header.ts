import { CODE_CHOICE, JUDGE_CHOICE, setUpChoice } from './choices.ts';
import { writeStored } from './storage.ts';

function setUpThemeButtons(): void {
  const buttons = document.querySelectorAll('button.theme');
  const { dataset } = document.documentElement;
  const isDark = (): boolean =>
    dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  const showState = (): void =>
    buttons.forEach((button) => button.setAttribute('aria-pressed', `${isDark()}`));
  function toggle(): void {
    dataset.theme = isDark() ? 'light' : 'dark';
    writeStored('theme', dataset.theme);
    showState();
  }

  showState();
  for (const button of buttons) button.addEventListener('click', toggle);
}

function setUpSearchButton(): void {
  const dialog = document.getElementById('search') as HTMLDialogElement;
  const status = dialog.querySelector('p') as HTMLElement;
  let loading: Promise<(() => void) | undefined> | undefined;
  document.getElementById('open-search')?.addEventListener('click', () => {
    dialog.showModal();
    loading ??= import('./search.ts').then(
      (search) => search.setUpSearch(dialog),
      () => void (status.textContent = status.dataset.failed ?? ''),
    );
  });
  // Here, because Enter may come before the rest of the search has loaded.
  dialog.querySelector('input')?.addEventListener('keydown', ({ key, isComposing }) => {
    if (key !== 'Enter' || isComposing) return;
    status.textContent ||= status.dataset.waiting ?? '';
    void loading?.then((openBest) => openBest?.());
  });
}

export function setUpHeader(): void {
  setUpThemeButtons();
  setUpSearchButton();
  [CODE_CHOICE, JUDGE_CHOICE].forEach(setUpChoice);
  const course = document.getElementById('course');
  document.querySelector('header .menu-button')?.addEventListener('click', () => {
    if (!('popover' in HTMLElement.prototype)) course?.scrollIntoView();
  });
  // The playground's input and step are in the fragment; a lesson's are in storage.
  for (const link of document.querySelectorAll<HTMLAnchorElement>('header [hreflang]')) {
    link.addEventListener('click', () => (link.hash = location.hash));
  }
}
