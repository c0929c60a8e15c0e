import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';

export interface Language {
  /** BCP 47 */
  tag: string;
  direction: 'ltr' | 'rtl';
  /** On the server of a paper in several languages: what its addresses start with. */
  prefix?: string;
  /** By their English. One that is missing stays English. */
  messages: Partial<Record<string, string>>;
  /** For a browser, which has no parser: those of the messages that have placeholders, by their text. */
  parts?: Partial<Record<string, MessageFormatElement[]>>;
  /** What the paper calls its sections, menus, pages and plans here, by their names in the site's language. */
  names?: Record<string, string>;
  /** Changes with the messages and names, so that a browser may keep them. */
  version?: string;
}

/** A sentence or a name as an admin has worded it. */
export interface OwnWord {
  language: string;
  kind: 'sentence' | 'name';
  /** A sentence's English, or a name in the site's language. */
  original: string;
  text: string;
}

export const english: Language = { tag: 'en', direction: 'ltr', messages: {} };

let find = (): Language => english;

/** The language of the page, request or job that is being worked on. */
export function currentLanguage(): Language {
  return find();
}

/** The tag for Intl, where English is written the way of one country, such as `en-GB`. */
export function currentLocale(ofEnglish: string): string {
  const { tag } = currentLanguage();
  return tag === english.tag ? ofEnglish : tag;
}

/** By the script that the language is written in. */
export function directionOf(tag: string): Language['direction'] {
  const { script = '' } = new Intl.Locale(tag).maximize();
  return /^(?:Adlm|Arab|Hebr|Nkoo|Rohg|Syrc|Thaa)$/.test(script) ? 'rtl' : 'ltr';
}

/** For the root element of a document that is written without React. */
export function languageAttributes(): string {
  const { tag, direction } = currentLanguage();
  return `lang="${tag}" dir="${direction}"`;
}

/** A browser has one language for each page. A server has one for each request and job. */
export function findLanguageWith(finder: () => Language): void {
  find = finder;
}

/** Where a browser fetches the messages of an island or a working page. */
export function languagePath(tag: string, scope: string, version = ''): string {
  return `/languages/${tag}/${scope}?v=${version}`;
}
