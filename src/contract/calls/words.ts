import { z } from 'zod';
import type { Calls } from '../call.ts';
import { asSeen, modified, optionalText, paging, requiredText, versioned } from '../fields.ts';
import type { OwnWord } from '../language.ts';
import { limits } from '../limits.ts';
import { msg } from '../messages.ts';

export const mostOwnWords = 2000;
const longestWording = 5000;

const kind = z
  .enum(['sentence', 'name'])
  .describe('A sentence of the catalogue, or a name that the paper gave to a section, menu, page or plan.');
const original = z.string().max(longestWording).describe('A sentence’s English, or the name.');

export const ownWord = z.object({
  language: requiredText(msg('Language'), limits.name),
  kind,
  original,
  text: optionalText(msg('Your wording'), longestWording).describe('Empty for the standard words.'),
}) satisfies z.ZodType<OwnWord>;

const word = z.object({
  original: z.string(),
  standard: z.string().describe('What readers see while the paper has no words of its own.'),
  sense: z.string().optional().describe('Which sense is meant, in English, where a word has several.'),
  text: z.string().describe('The paper’s own words, or empty.'),
  ...versioned.shape,
});
export type Word = z.output<typeof word>;

const wordQuery = paging.extend({
  language: ownWord.shape.language.optional().describe('The site’s, unless given.'),
  kind: kind.default('sentence'),
  search: optionalText(msg('Search'), limits.search).optional(),
  original: original.optional(),
});
export type WordQuery = z.output<typeof wordQuery>;

export const wordCalls = {
  'GET /words': {
    summary: 'The sentences or names of one of the paper’s languages, the reworded ones first',
    access: 'settings.edit',
    query: wordQuery,
    answer: word,
    paged: true,
  },
  'PUT /words': {
    summary: 'Reword a sentence or a name in one language. A sentence must keep its placeholders',
    access: 'settings.edit',
    body: ownWord.extend(asSeen.shape),
    answer: modified.extend(versioned.shape),
  },
} as const satisfies Calls;
