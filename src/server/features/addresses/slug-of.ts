import { cutToLength } from '#contract/graphemes.ts';

const longestSlug = 80;
/** A grapheme can hold any number of marks, and an address cannot. */
const marksBeyondThree = /(?<=\p{M}{3})\p{M}+/gu;

/** Words in lower case, joined by hyphens. Latin letters lose their accents; other scripts stay as written. */
export function slugOf(name: string): string {
  const slug = name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<!\p{M})(?<=\p{Script=Latin}|\P{L}|^)\p{M}+|['’\p{Cf}]/gu, '')
    .replace(marksBeyondThree, '')
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, '-')
    .replace(/^-|-$/g, '');
  const cut = cutToLength(slug, longestSlug);
  return cut === slug ? slug : cut.replace(/-[^-]{0,20}$/, '');
}
