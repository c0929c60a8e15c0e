const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

export function countCharacters(text: string): number {
  return text.length - (text.match(/[\u{10000}-\u{10FFFF}]/gu)?.length ?? 0);
}

/** The longest start of `text` that has at most `max` characters and splits no grapheme. */
export function cutToLength(text: string, max: number): string {
  if (text.length <= max) return text;
  let kept = '';
  let count = 0;
  // Segmenting is slow on long input, and `max` characters never fill more than this.
  for (const { segment } of segmenter.segment(text.slice(0, max * 2 + 2))) {
    count += countCharacters(segment);
    if (count > max) break;
    kept += segment;
  }
  return kept;
}
