import { linkSchemes } from '#contract/article-markup.ts';

/** An address on this site, or one with a scheme that the server keeps. */
export function isSafeLink(address: string): boolean {
  const base = 'https://site.invalid';
  if (address === '' || /^\s*[/\\]\s*[/\\]/.test(address) || !URL.canParse(address, base)) return false;
  return linkSchemes.includes(new URL(address, base).protocol.slice(0, -1));
}

/** Whether words may become a link unasked. `report.zip` and `ended.So` end in real top-level domains too. */
export function isPlainlyAnAddress(words: string): boolean {
  return /^(https?:\/\/|www\.|[^\s@/]+@)/i.test(words);
}

/** The address that someone means by what they typed, if there is a safe one. */
export function linkAddressOf(typed: string): string | undefined {
  const address = completed(typed.trim());
  return address && isSafeLink(address) ? address : undefined;
}

function completed(typed: string): string | undefined {
  if (/^[^\s@:/]+@[^\s@/]+\.[^\s@/]+$/.test(typed)) return `mailto:${typed}`;
  if (/^[^\s:/#.]+(\.[^\s:/#.]+)+(:\d+)?([/?#]|$)/.test(typed)) return `https://${typed}`;
  return /^([a-z]+:.|[/#])/i.test(typed) ? typed : undefined;
}
