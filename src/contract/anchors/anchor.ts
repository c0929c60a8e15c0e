import { z } from 'zod';
import { limits } from '../limits.ts';
import { t } from '../messages.ts';

/** How many characters are kept on each side of a passage. */
export const surroundingLength = 80;
/** The score of the very words in the very surroundings. */
export const perfectScore = 2;

const words = (most: number): z.ZodString =>
  z
    .string()
    .max(most)
    .overwrite((text) => text.toWellFormed());
const count = z.int().min(0).max(10_000_000);

/** Where a passage is in a story's plain text. It is kept beside the text, and never in it. */
export const anchor = z.object({
  quote: words(limits.passage).regex(/\S/, { error: () => t('A margin comment needs a passage.') }),
  before: words(surroundingLength).default(''),
  after: words(surroundingLength).default(''),
  start: count.default(0).describe('How many characters of the text come before it.'),
  copies: count.min(1).default(1).describe('How often the text holds the quote.'),
  copy: count.default(0).describe('Which of those it is, from 0.'),
  rival: z
    .number()
    .min(0)
    .max(perfectScore)
    .default(0)
    .describe('How much the likest other place resembles it, so that it is not taken for the passage.'),
});
export type Anchor = z.output<typeof anchor>;

export type Wording = Pick<Anchor, 'quote' | 'before' | 'after'>;

export interface Span {
  from: number;
  to: number;
}

export function wordingAt(text: string, { from, to }: Span): Wording {
  return {
    quote: text.slice(from, to),
    before: wholeCharacters(text.slice(Math.max(0, from - surroundingLength), from)),
    after: wholeCharacters(text.slice(to, to + surroundingLength)),
  };
}

export function isSameWording(one: Wording, other: Wording): boolean {
  return one.quote === other.quote && one.before === other.before && one.after === other.after;
}

/** Without the space at its ends, and no longer than a quote may be. Undefined if nothing is left. */
export function quotable(text: string, { from, to }: Span): Span | undefined {
  const start = to - text.slice(from, to).trimStart().length;
  const { length } = wholeCharacters(text.slice(start, Math.min(to, start + limits.passage))).trimEnd();
  return length > 0 ? { from: start, to: start + length } : undefined;
}

/** A cut can leave half of an emoji at either end. */
function wholeCharacters(text: string): string {
  return text.replace(/\p{Cs}/gu, '');
}
