import { AsyncLocalStorage } from 'node:async_hooks';
import { currentLanguage, english, findLanguageWith, type Language } from '#contract/language.ts';

const languages = new AsyncLocalStorage<Language>();

findLanguageWith(() => languages.getStore() ?? english);

/** Every sentence that `work` makes, also after a wait, is in that language. */
export function inLanguage<Result>(language: Language, work: () => Result): Result {
  // Once used, the storage slows every promise of the process, which an English site is spared.
  return language === currentLanguage() ? work() : languages.run(language, work);
}
