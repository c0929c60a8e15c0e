import { english, findLanguageWith, type Language, languagePath } from '#contract/language.ts';

const asked = new Map<string, Promise<void>>();
let language: Language | undefined;

/** Fetches what an island's or a working page's scripts can say. The standard English stands in those. */
export async function loadLanguage(scope: string): Promise<void> {
  const { lang, dataset } = document.documentElement;
  if (lang === english.tag && !dataset.words) return;
  const loading = asked.get(scope) ?? add(languagePath(lang, scope, dataset.words));
  asked.set(scope, loading);
  await loading.catch((error: unknown) => {
    asked.delete(scope);
    throw error;
  });
}

async function add(path: string): Promise<void> {
  const answer = await fetch(path);
  if (!answer.ok) throw new Error(path);
  const more = (await answer.json()) as Language;
  const whole = (language ??= more);
  whole.messages = { ...whole.messages, ...more.messages };
  whole.parts = { ...whole.parts, ...more.parts };
  whole.names ??= more.names;
  findLanguageWith(() => whole);
}
