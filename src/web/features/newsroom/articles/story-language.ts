import { directionOf } from '#contract/language.ts';

/** For an element that holds a story's own words. A paper may have filed any script under its language. */
export function languageOf({ language }: { language: string }): { lang: string; dir: 'rtl' | 'auto' } {
  return { lang: language, dir: directionOf(language) === 'rtl' ? 'rtl' : 'auto' };
}
