import { createHash } from 'node:crypto';
import { CODE_CHOICE, JUDGE_CHOICE } from '../client/choices.ts';

const THEME = { key: 'theme', attribute: 'theme', shownAs: { light: 'light', dark: 'dark' } };
const CHOICES = JSON.stringify([THEME, CODE_CHOICE, JUDGE_CHOICE].map(Object.values));

/** Runs before the first paint, so that nothing that the reader has chosen flashes. */
export const EARLY_SCRIPT = `for(const[key,name,known]of ${CHOICES})try{const{v,data}=JSON.parse(localStorage['shark-school:'+key]);if(v===1&&known[data])document.documentElement.dataset[name]=known[data]}catch{}`;

/** Follows the link for the first of the browser's languages that the page offers. */
export const LANGUAGE_SCRIPT = `location.replace([...navigator.languages,'en'].map(tag=>document.querySelector('main [hreflang="'+tag.split('-')[0]+'"]')).find(Boolean).href)`;

/** Astro lists its own inline scripts in the content security policy, but not ours. */
export function hashForCsp(script: string): `sha256-${string}` {
  return `sha256-${createHash('sha256').update(script).digest('base64')}`;
}
