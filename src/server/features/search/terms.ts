import { bigramsOf } from './words.ts';

/**
 * A term is a word behind a letter that says where it stands. So looking in titles never walks through
 * texts, and a search that may not see locked text never touches a term made from it.
 */
export const zones = {
  title: 't',
  titlePrefix: 'p',
  summary: 's',
  open: 'o',
  oftenInOpen: 'f',
  locked: 'l',
  oftenInLocked: 'g',
} as const;
export type Zone = (typeof zones)[keyof typeof zones];

export function termsIn(zone: Zone, words: string[]): string[] {
  return words.map((word) => zone + word);
}

/** What any text that holds these words in this order is indexed under. */
export function termsAndBigramsIn(zone: Zone, words: string[]): string[] {
  return termsIn(zone, [...words, ...bigramsOf(words)]);
}

/** Filters are terms too, so that the index applies them. */
export function facet(kind: 'publisher' | 'tag' | 'author', value: string): string {
  return `x${kind}${Buffer.from(value).toString('hex')}`;
}

/** Keys follow the time of publication, with room for many in one second: newest first is the index's own order. */
export function firstKeyAt(instant: string): number {
  return Math.floor(Date.parse(instant) / 1000) * keysInSecond;
}

export const keysInSecond = 2 ** 14;
