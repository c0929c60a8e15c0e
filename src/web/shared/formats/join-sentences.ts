/** Whole sentences, one after another, without those that do not apply. */
export function joinSentences(...sentences: (string | false | null | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}
