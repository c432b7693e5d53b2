import { en } from './en/index.ts';
import { createTranslate, type Templates, type Translate } from './translate.ts';

export type Group = keyof typeof en;
export type MessageKey = { [Name in Group]: keyof (typeof en)[Name] }[Group];

const CATALOGS = { en };
export type Language = keyof typeof CATALOGS;
export const LANGUAGES = Object.keys(CATALOGS) as Language[];

export function getTemplates(language: Language, groups = Object.keys(en) as Group[]): Templates {
  return Object.assign({}, ...groups.map((group) => CATALOGS[language][group]));
}

export function getTranslate(language: Language): Translate {
  return createTranslate(language, getTemplates(language));
}
