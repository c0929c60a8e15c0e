import { underPrefix } from './language-prefix.ts';

/** The site's language, and those that it offers beside it. */
export interface SiteLanguages {
  language: string;
  otherLanguages: string[];
}

export const mostOtherLanguages = 12;

/** A language with its script and region at most, in its usual spelling: `pt-br` gives `pt-BR`. */
export function canonicalTag(typed: string): string | undefined {
  // `/api` could not be its address.
  if (!/^(?!api$)[a-z]{2,3}(?:-[a-z]{4})?(?:-(?:[a-z]{2}|\d{3}))?$/i.test(typed)) return undefined;
  return Intl.getCanonicalLocales(typed)[0];
}

/** The site's own comes first. */
export function offeredLanguages({ language, otherLanguages }: SiteLanguages): string[] {
  return [language, ...otherLanguages];
}

/** What the addresses of a language's reading pages start with. The site's own has nothing. */
export function languagePrefix(site: SiteLanguages, tag: string): string {
  return site.otherLanguages.includes(tag) ? `/${tag.toLowerCase()}` : '';
}

/** A path without a prefix, in that language. */
export function pathInLanguage(site: SiteLanguages, tag: string, path: string): string {
  return underPrefix(languagePrefix(site, tag), path);
}

const ownNames = new Map<string, string>();

/** What a language calls itself, as the first word of a line. */
export function ownNameOf(tag: string): string {
  const name = ownNames.get(tag) ?? new Intl.DisplayNames([tag, 'en'], { type: 'language' }).of(tag) ?? tag;
  ownNames.set(tag, name);
  return name.replace(/^\p{Script=Latin}|^\p{Script=Cyrillic}/u, (first) => first.toLocaleUpperCase(tag));
}
