import type { Answer } from '#contract/api.ts';
import { currentLanguage } from '#contract/language.ts';
import { offeredLanguages } from '#contract/language-tags.ts';

export interface LanguageChoice {
  tag: string;
  name: string;
  isTranslated: boolean;
}

// verbatim: codes
const common =
  `af am ar az be bg bn bs ca ckb cs cy da de el en es es-419 es-MX et eu fa fi fil fr fr-CA ga gl gu ha
  he hi hr ht hu hy id is it ja ka kk km kn ko ku ky lb lo lt lv mi mk ml mn mr ms mt my nb ne nl nn pa pl ps pt pt-BR
  pt-PT ro ru si sk sl so sq sr sv sw ta te th ti tr uk ur uz vi yi yo zh-Hans zh-Hant zu`.split(/\s+/);

/** Named on the server, since browsers know different names. */
export function languageChoices(settings: Answer<'GET /site/settings'>): LanguageChoice[] {
  const { translatedLanguages: translated } = settings;
  const { tag: shownIn } = currentLanguage();
  const names = new Intl.DisplayNames(shownIn, { type: 'language', languageDisplay: 'standard' });
  return [...new Set([...common, ...translated, ...offeredLanguages(settings)])]
    .map((tag) => ({
      tag,
      name: names.of(tag) ?? tag,
      isTranslated: translated.includes(tag) || translated.includes(new Intl.Locale(tag).language),
    }))
    .sort((one, other) => one.name.localeCompare(other.name, shownIn));
}
