import { english, findLanguageWith, type Language, languagePath } from '#contract/language.ts';

/** Fetches the page's language, unless it is English, which stands in the scripts. */
export async function loadLanguage(): Promise<void> {
  const tag = document.documentElement.lang;
  if (tag === english.tag) return;
  const language = (await (await fetch(languagePath(tag))).json()) as Language;
  findLanguageWith(() => language);
}
