/** Settles once the whole page is there. An island can fetch our scripts before that. */
export const parsed: Promise<unknown> = new Promise((done) =>
  document.readyState === 'loading' ? addEventListener('DOMContentLoaded', done) : done(0),
);
