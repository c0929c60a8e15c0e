import { storableText } from '#contract/fields.ts';
import { cutToLength } from '#contract/graphemes.ts';

/** An upload's name without its folders, and without characters that would disguise it. */
export function storableName(given: string, most: number): string {
  return cutToLength(storableText(given.replace(/^.*[/\\]|[\p{Cc}\p{Bidi_Control}]/gsu, '')).trim(), most);
}
