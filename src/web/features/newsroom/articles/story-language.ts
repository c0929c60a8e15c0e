import { directionOf } from '#contract/language.ts';

interface LanguageAttributes {
  lang: string;
  dir: 'rtl' | 'auto';
}

/** Working out a direction is slow, and a front page asks a hundred times. */
const known = new Map<string, LanguageAttributes>();

/** For an element that holds a story's own words. A paper may have filed any script under its language. */
export function languageOf({ language }: { language: string }): LanguageAttributes {
  const attributes = known.get(language) ?? {
    lang: language,
    dir: directionOf(language) === 'rtl' ? 'rtl' : 'auto',
  };
  known.set(language, attributes);
  return attributes;
}
