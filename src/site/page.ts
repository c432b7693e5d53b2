// The script that every page runs.
import { setUpHeader } from './header.ts';
import { parsed } from './parsed.ts';
import { setUpProgress } from './show-progress.ts';
import { setUpTabs } from './tabs.ts';

void parsed.then(() => {
  setUpHeader();
  setUpTabs();
  setUpProgress();
});
