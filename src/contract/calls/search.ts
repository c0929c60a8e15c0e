import { z } from 'zod';
import type { Calls } from '../call.ts';
import { fieldError, optionalText, paging } from '../fields.ts';
import { limits } from '../limits.ts';
import { type Message, msg } from '../messages.ts';
import { articleCard } from './articles.ts';

const pieces = z.array(z.object({ text: z.string(), isMatch: z.boolean() }));
export type Pieces = z.output<typeof pieces>;

const searchResult = articleCard.extend({
  titlePieces: pieces.describe('The title as plain text, cut where matches begin and end.'),
  excerpt: pieces.describe('Likewise, a passage of what the caller may read.'),
});
export type SearchResult = z.output<typeof searchResult>;

const q = optionalText(msg('Search'), limits.search).default('');

function calendarDate(label: Message): z.ZodOptional<z.ZodISODate> {
  return z.iso
    .date({ error: fieldError(msg('{label} must be a date like 2026-03-31'), label) })
    .optional()
    .describe('Inclusive, in the site’s time zone.');
}

const searchQuery = paging.extend({
  q: q.describe(
    'Words that must all occur. Double quotes make a phrase. Without any, the filters alone list the newest.',
  ),
  publisher: optionalText(msg('Publisher'), limits.name).optional().describe('A publisher’s name.'),
  tag: optionalText(msg('Tag'), limits.name).optional(),
  from: calendarDate(msg('From')),
  to: calendarDate(msg('To')),
});
export type SearchQuery = z.output<typeof searchQuery>;

export const searchCalls = {
  'GET /search': {
    summary: `Live articles by their words, best first; at most ${limits.searchResults} in all`,
    access: 'anyone',
    query: searchQuery,
    answer: searchResult,
    paged: true,
  },
  'GET /search/suggestions': {
    summary: 'The newest few live articles whose titles have words that begin with those typed',
    access: 'anyone',
    query: z.object({ q }),
    answer: z.array(articleCard),
  },
} as const satisfies Calls;
