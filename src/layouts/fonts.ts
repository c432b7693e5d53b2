import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import mono from '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2?url';
import subsets from 'pretendard/dist/web/variable/pretendardvariable-dynamic-subset.css?raw';
import { getTranslate, LANGUAGES, type Language } from '../i18n/catalog.ts';

/** A subset that sets this share of a language's text is on nearly every page. */
const COMMON = 0.002;
const ADDRESSES = Object.entries(
  import.meta.glob<string>('/node_modules/pretendard/dist/web/variable/woff2-dynamic-subset/*', {
    query: '?url',
    import: 'default',
    eager: true,
  }),
);

interface Fonts {
  css: string;
  preloads: string[];
}

function countCharacters(language: Language): Map<number, number> {
  const counts = new Map<number, number>();
  const files = globSync([`content/**/${language}/**/*.mdx`, `src/i18n/${language}/*`]);
  const text = files.map((file) => readFileSync(file, 'utf8').replace(/<[^>\n]*>|`/g, '')).join('');
  // The header names the other language.
  for (const character of text + LANGUAGES.map((one) => getTranslate(one)('site.language'))) {
    const code = character.charCodeAt(0);
    counts.set(code, (counts.get(code) ?? 0) + 1);
  }
  return counts;
}

/**
 * Pretendard's own rules weigh 13 kB gzipped, so these name only the characters that a language
 * uses. A common subset is preloaded, and left for the next page if late, so that no text moves.
 */
function describeFonts(language: Language): Fonts {
  const counts = countCharacters(language);
  const count = (codes: number[]): number =>
    codes.reduce((sum, code) => sum + (counts.get(code) ?? 0), 0);
  const all = [...counts.keys()].sort((a, b) => a - b);
  const preloads = [mono];
  let css = `@font-face{font-family:'JetBrains Mono';font-display:optional;src:url(${mono})}`;
  for (const [, file, list] of subsets.matchAll(/url\((.*?)\)[^]*?unicode-range: (.*);/g)) {
    const ranges = list.split(', ').map((range) =>
      range
        .slice(2)
        .split('-')
        .map((hex) => parseInt(hex, 16)),
    );
    const codes = all.filter((code) =>
      ranges.some(([from, to = from]) => code >= from && code <= to),
    );
    const address = ADDRESSES.find(([path]) => basename(path) === basename(file))?.[1];
    if (!address || codes.length === 0) continue;
    const isCommon = count(codes) > COMMON * count(all);
    if (isCommon) preloads.push(address);
    // Every system has arrows, and swapping them would move the sentences that name a route.
    const arrows = codes.filter((code) => /[←-↙]/.test(String.fromCharCode(code)));
    const steady = isCommon ? codes : arrows;
    const swapped = codes.filter((code) => !steady.includes(code));
    for (const [display, some] of Object.entries({ optional: steady, swap: swapped }))
      if (some.length > 0)
        css += `@font-face{font-family:Pretendard;font-weight:45 920;font-display:${display};src:url(${address});unicode-range:${some.map((code) => `U+${code.toString(16)}`)}}`;
  }
  return { css, preloads };
}

export const FONTS = Object.fromEntries(LANGUAGES.map((one) => [one, describeFonts(one)]));
