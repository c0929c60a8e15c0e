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

/** Filters are terms too, so that the index applies them. */
export function facet(kind: 'publisher' | 'tag' | 'author' | 'access', value: string): string {
  return `x${kind}${Buffer.from(value).toString('hex')}`;
}

/** Keys follow the time of publication, with room for many in one second: newest first is the index's own order. */
export function firstKeyAt(instant: string): number {
  return Math.floor(Date.parse(instant) / 1000) * keysInSecond;
}

export const keysInSecond = 2 ** 14;

/** About twelve days. Each entry holds its era as a term, which lets the index itself pass over other times. */
export const keysInEra = keysInSecond * 2 ** 20;
export const mostEras = 60;

export function eraOf(key: number): number {
  return Math.floor(key / keysInEra);
}

export function eraTerm(era: number): string {
  return `xera${era}`;
}

/** The terms of the eras that hold these keys; undefined if they are too many to be of help, or none. */
export function erasOf(fromKey: number, beforeKey: number): string[] | undefined {
  const length = eraOf(beforeKey - 1) - eraOf(fromKey) + 1;
  if (length < 1 || length > mostEras) return undefined;
  return Array.from({ length }, (_, index) => eraTerm(eraOf(fromKey) + index));
}
