import { foldTitle } from '#server/platform/fold.ts';

/** An address, or a bare name under one of the endings that spam favours. */
const link =
  /https?:\/\/|\bwww\.\w|[\p{L}\d]\.(?:com|net|org|info|biz|io|ru|cn|xyz|co\.uk)\b|\w\.[a-z]{2,6}\/\w/iu;

/** In a script that is written without spaces each character counts as a word, and so does an emoji. */
const word = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{Extended_Pictographic}]/gu;
const gap = /[^\p{L}\p{N}\p{M}\p{Extended_Pictographic}]+/gu;

export function hasLink(text: string): boolean {
  return link.test(text.normalize('NFKC').replace(/\p{Cf}/gu, ''));
}

/** A text's words between single spaces, without case, accents or punctuation. */
export function wordsOf(text: string): string {
  return ` ${foldTitle(text).replace(word, ' $& ').replace(gap, ' ').trim()} `;
}

/** Only whole words match, so that listing “ass” does not hold a comment about a pass. */
export function listedWordsIn(text: string, listed: string[]): string[] {
  const words = wordsOf(text);
  return listed.filter((entry) => {
    const wanted = wordsOf(entry);
    return wanted.trim() ? words.includes(wanted) : text.includes(entry);
  });
}
