import { en } from '../i18n/en/index.ts';
import { createTranslate } from '../i18n/translate.ts';

/** Not from the catalog, which would bring the Korean into the command's bundle. */
export const translate = createTranslate('en', Object.assign({}, ...Object.values(en)));
