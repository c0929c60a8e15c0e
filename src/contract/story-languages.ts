import { currentLanguage } from './language.ts';

/** What the reader's language calls another. */
export function languageName(tag: string): string {
  return new Intl.DisplayNames([currentLanguage().tag, 'en'], { type: 'language' }).of(tag) ?? tag;
}
