import { detailsPath } from './addresses.ts';

export const headlineCardSize = { width: 1200, height: 630 };

/** What the cards' typefaces hold: Latin letters with their accents, figures and common signs. */
const drawable = /^[ -~\u00a0-\u017f\u0218-\u021b\u01a0\u01a1\u01af\u01b0\u1ea0-\u1ef9–—‘’‚“”„•…‹›€™]*$/u;

export function canBeDrawn(paperName: string, kicker: string, headline: string): boolean {
  const lines = [paperName, headline, ...(kicker ? [kicker] : [])];
  return lines.every((line) => drawable.test(line) && /[\p{L}\p{N}]/u.test(line));
}

/** The picture that a shared link shows for a story without one. */
export function headlineCardPath(articleId: string): string {
  return `${detailsPath(articleId)}/card.png`;
}
