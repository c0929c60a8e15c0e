import { readFileSync } from 'node:fs';

/** Gives a function that words an English sentence as that language's catalogue does. */
export function wordsIn(tag) {
  const file = readFileSync(new URL(`../../src/locales/${tag}.po`, import.meta.url), 'utf8');
  const entries = [...file.matchAll(/^msgid (".+")\nmsgstr (".+")$/gm)];
  const words = new Map(entries.map(([, english, text]) => [JSON.parse(english), JSON.parse(text)]));
  return (english) => {
    if (!words.has(english)) throw new Error(`${tag}.po lacks “${english}”`);
    return words.get(english);
  };
}
