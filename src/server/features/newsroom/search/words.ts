import { foldAccents } from '#server/platform/fold.ts';
import { joiner } from './stems.ts';

/** A word in the form in which it is searched, and its place in the text as written. */
export interface Word {
  folded: string;
  /** What half-spaces part it into, if it has any. */
  parts: string[];
  start: number;
  end: number;
}

/** Korean has spaces, but joins its particles to the word before them. */
const unspaced = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ーｰ`;
const koreanSpace = String.raw`(?<=\p{sc=Hangul})[\s\p{P}]+(?=\p{sc=Hangul})`;
const wordPattern = new RegExp(
  String.raw`[${unspaced}][\p{M}ﾞﾟ\u1160-\u11FF]*|(?:(?![${unspaced}])[\p{L}\p{N}\p{M}\u00AD\u200C\u200D])+|${koreanSpace}`,
  'gu',
);
/** Stands for a space in Korean, so that no match runs from one word into the next. */
const wordBreak = 'ˌ';
const halfSpace = '\u200C';
const startsUnspaced = new RegExp(`^[${unspaced}]`, 'u');
/** A text of nothing but ASCII and punctuation can be cut several times faster. */
const beyondPlainEnglish = /[^\t-©‐-‧€]/;

const longestWord = 60;
const longestShortWord = 3;
const arabicArticle = /^(?:[وفبك]?ال|لل)(?=..)/u;

/** In scripts without spaces, such as Japanese and Chinese, each character counts as a word. */
export function* wordsOf(text: string, from = 0): Generator<Word> {
  for (const { 0: written, index } of text.slice(from).matchAll(wordPattern)) {
    const folded = foldWord(written);
    if (!folded) continue;
    yield {
      folded,
      parts: halfSpacedParts(written),
      start: from + index,
      end: from + index + written.length,
    };
  }
}

/** A place before which no word starts like this, found without cutting the text. */
export function earliestPlaceOf(start: string, text: string): number {
  if (beyondPlainEnglish.test(text)) return 0;
  const place = text.toLowerCase().indexOf(start);
  return place === -1 ? text.length : place;
}

export function foldedWords(text: string): string[] {
  if (!beyondPlainEnglish.test(text)) {
    return (text.toLowerCase().match(/[a-z\d]+/g) ?? []).map((word) => word.slice(0, longestWord));
  }
  return (text.match(wordPattern) ?? []).map(foldWord).filter(Boolean);
}

/** Persian is typed with a half-space, a space or neither, so such a word is found whole and by its parts. */
export function halfSpacedParts(text: string): string[] {
  if (!text.includes(halfSpace)) return [];
  const joined = (text.match(wordPattern) ?? []).filter((word) => word.includes(halfSpace));
  return foldedWords(joined.join(' ').replaceAll(halfSpace, ' '));
}

/** Neighbouring characters of an unspaced script, which narrow a search far more than single ones do. */
export function bigramsOf(words: string[]): string[] {
  return neighboursAmong(words, (word) => startsUnspaced.test(word), '');
}

/** Neighbouring short words. Each alone is in nearly every text, so a phrase of them would have all texts read. */
export function shortPairsOf(words: string[]): string[] {
  const isShort = (word: string): boolean => word.length <= longestShortWord && !startsUnspaced.test(word);
  return neighboursAmong(words, isShort, joiner);
}

function neighboursAmong(words: string[], isPaired: (word: string) => boolean, between: string): string[] {
  const pairs: string[] = [];
  let previous = '';
  for (const word of words) {
    const next = isPaired(word) ? word : '';
    if (previous && next) pairs.push(previous + between + next);
    previous = next;
  }
  return pairs;
}

function foldWord(written: string): string {
  if (/^[a-zA-Z\d\u4E00-\u9FFF]+$/.test(written)) return written.toLowerCase().slice(0, longestWord);
  if (/^[\s\p{P}]/u.test(written) && !startsUnspaced.test(written)) return wordBreak;
  const bare = foldAccents(written)
    .replace(/[^\p{L}\p{N}\p{M}]/gu, '')
    .replace(arabicArticle, '')
    // Both rows of Eastern digits start at a multiple of 16.
    .replace(/[٠-٩۰-۹]/gu, (digit) => String(digit.charCodeAt(0) % 16));
  return Array.from(bare).slice(0, longestWord).join('');
}
