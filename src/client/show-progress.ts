import { markDone, resetProgress, watchProgress } from './progress.ts';

function findAll(selector: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(selector)];
}

export function setUpProgress(): void {
  const [reset] = findAll('#reset-progress');
  watchProgress((done) => {
    for (const link of findAll('#course [data-lesson]')) {
      link
        .querySelector('.done')
        ?.toggleAttribute('hidden', !done.includes(link.dataset.lesson ?? ''));
    }
    for (const tally of findAll('#course [data-tally]')) {
      const solved = done.filter((item) => item.startsWith(`${tally.dataset.tally}/`)).length;
      tally.textContent = solved > 0 ? `✓ ${solved}/${tally.dataset.total}` : '';
    }
    for (const stage of findAll('[data-goals]')) {
      const goals = stage.dataset.goals?.split(' ') ?? [];
      const reached = goals.filter((goal) => done.includes(goal)).length;
      stage.querySelector('span')?.replaceChildren(`${reached}/${goals.length}`);
      stage.querySelector('progress')?.setAttribute('value', `${reached}`);
    }
    for (const debrief of findAll('[data-opens]'))
      if (done.includes(debrief.dataset.opens ?? '')) debrief.setAttribute('open', '');
    for (const tick of findAll('[data-puzzle]'))
      tick.hidden = !done.includes(tick.dataset.puzzle ?? '');
    reset?.toggleAttribute('hidden', done.length === 0);
  });
  reset?.addEventListener('click', () => confirm(reset.dataset.confirm) && resetProgress());

  // Reading on from a page counts, as does answering a lesson's question. A twist must be passed.
  const page = findAll('#course [aria-current]:not([data-twist])')[0]?.dataset.read;
  if (page) findAll('a[rel=next]')[0]?.addEventListener('click', () => markDone(page));
}

/** Points the home page's button at the next page to read, after the lesson done last. */
export function offerToContinue(start: HTMLAnchorElement, done: string[]): void {
  const { dataset } = start;
  const pages = findAll('#course [data-read]') as HTMLAnchorElement[];
  const ids = pages.map((link) => link.dataset.read ?? '');
  const latest = ids.indexOf(done.findLast((item) => ids.includes(item)) ?? '');
  const open = pages.filter((_, index) => !done.includes(ids[index]));
  const next = latest >= 0 && (open.find((link) => pages.indexOf(link) > latest) ?? open[0]);
  dataset.href ??= start.href;
  dataset.text ??= start.textContent ?? '';
  start.href = next ? next.href : dataset.href;
  start.textContent = next ? `${dataset.continue} ${next.dataset.name}` : dataset.text;
}
