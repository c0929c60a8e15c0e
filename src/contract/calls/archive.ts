import { z } from 'zod';
import type { Calls } from '../call.ts';
import { articlesViews } from '../choices.ts';
import { fieldError, instant, modified, optionalText, paging } from '../fields.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';
import { accessLevel, articleStatus, deskCard } from './articles.ts';
import { chosenArticles, resultOfOne } from './review.ts';

const notADay = msg('{label} must be a date like 2026-03-31');

/** A day in the site's time zone. Its year is bounded, since stored times compare as text. */
export function archiveDay(label: string): z.ZodISODate {
  const error = fieldError(notADay, label);
  return z.iso.date({ error }).refine((date) => /^[12]/.test(date), { error });
}

export const monthPattern = /^[12]\d{3}-(0[1-9]|1[0-2])$/;

const archiveFilters = paging.extend({
  status: z
    .enum([...articleStatus.options, 'cleared', 'premium', 'featured'])
    .optional()
    .describe('As for `GET /articles`. `cleared` is live or scheduled.'),
  author: optionalText(msg('Author'), limits.name).optional().describe('The userId or guestId of a byline.'),
  publisher: optionalText(msg('Publisher'), limits.name).optional().describe("A publisher's name."),
  tag: optionalText(msg('Tag'), limits.name).optional().describe("A tag's value."),
  access: accessLevel.optional(),
  from: archiveDay('from').optional().describe('The first day, in the site’s time zone.'),
  to: archiveDay('to').optional().describe('The last day.'),
  search: optionalText(msg('Search'), limits.search).optional().describe('Words of the title.'),
});
export type ArchiveFilters = z.output<typeof archiveFilters>;

export const changes = ['addTag', 'removeTag', 'setPublisher', 'setAccess', 'unpublish', 'bin'] as const;

const bulkChange = z.object({
  change: z.enum(changes, {
    error: () => t('change must be addTag, removeTag, setPublisher, setAccess, unpublish or bin'),
  }),
  articles: chosenArticles,
  tag: optionalText(msg('Tag'), limits.name).optional().describe('For `addTag` and `removeTag`: its value.'),
  publisherName: optionalText(msg('Publisher'), limits.name).optional().describe('For `setPublisher`.'),
  access: accessLevel.optional().describe('For `setAccess`.'),
});
export type BulkChange = z.output<typeof bulkChange>;

const calendarDay = z.object({
  date: z.string().describe('Like 2026-03-31.'),
  ran: z.number(),
  scheduled: z.number(),
  stories: z
    .array(z.object({ _id: z.string(), articleTitle: z.string(), at: instant, isScheduled: z.boolean() }))
    .describe('A few, in order of time: the last that ran and the next to come.'),
});
export type CalendarDay = z.output<typeof calendarDay>;

const viewChoice = z.object({
  view: z.enum(articlesViews, { error: () => t('view must be cards or table') }),
});

const notAMonth = { error: (): string => t('month must be like 2026-03') };

export const archiveCalls = {
  'GET /archive': {
    summary: 'All articles in their shown versions, latest date first. A scheduled one goes by its set time',
    access: 'articles.review',
    query: archiveFilters,
    answer: deskCard,
    paged: true,
  },
  'GET /archive/authors': {
    summary: 'The first accounts and guests, by name, that have a byline',
    access: 'articles.review',
    query: z.object({
      search: optionalText(msg('Search'), limits.search).optional().describe('Words of the name.'),
      id: optionalText('id', limits.name).optional(),
    }),
    answer: z.array(z.object({ _id: z.string(), name: z.string(), isGuest: z.boolean() })),
  },
  'POST /archive/changes': {
    summary: 'Change articles, each on its own and as a minor change. An edit that waits stays as it is',
    access: 'articles.review',
    body: bulkChange,
    answer: z.object({
      results: z.array(
        resultOfOne.extend({
          version: z.number().optional().describe('Its newest version, once changed.'),
          unchanged: z.literal(true).optional().describe('It was so already.'),
        }),
      ),
    }),
  },
  'GET /calendar': {
    summary: 'Each day of a month, in the site’s time zone, with what ran and what is scheduled',
    access: 'articles.review',
    query: z.object({
      month: z.string(notAMonth).regex(monthPattern, notAMonth).optional().describe('By default, this one.'),
    }),
    answer: z.object({
      month: z.string(),
      previousMonth: z.string(),
      nextMonth: z.string(),
      today: z.string(),
      days: z.array(calendarDay),
    }),
  },
  'GET /me/articlesView': {
    summary: 'Whether All Articles opens as cards or as a table',
    access: 'articles.review',
    answer: viewChoice,
  },
  'PUT /me/articlesView': {
    summary: 'Choose how All Articles opens',
    access: 'articles.review',
    body: viewChoice,
    answer: modified,
  },
} as const satisfies Calls;
