import { z } from 'zod';
import type { Calls } from '../call.ts';
import { fieldError, idParams, instant, modified, optionalText, paging } from '../fields.ts';
import { limits } from '../limits.ts';
import { type Message, msg, t } from '../messages.ts';
import { articleCard } from './articles.ts';

const trend = z.object({ now: z.number(), before: z.number().describe("The count at the period's start.") });

function reportDay(label: Message): z.ZodOptional<z.ZodISODate> {
  const error = fieldError(msg('{label} must be a date like 2026-03-31, in this century'), label);
  return z.iso
    .date({ error, abort: true })
    .refine((date) => date.startsWith('20'), { error })
    .optional();
}

const whose = z.enum(['paper', 'mine'], { error: () => t('of must be paper or mine') });

const reportQuery = z.object({
  from: reportDay(msg('From')).describe('The first day. Without it, the report covers 30 days.'),
  to: reportDay(msg('To')).describe('The last day. Without it, today.'),
  of: whose
    .optional()
    .describe('Editors and admins may choose. Anyone else gets the figures of their own articles.'),
});
export type ReportQuery = z.output<typeof reportQuery>;

const reportTable = z.enum(['days', 'articles', 'publishers', 'referrers'], {
  error: () => t('table must be days, articles, publishers or referrers'),
});
export type ReportTable = z.output<typeof reportTable>;

const figures = z.object({
  views: z.number(),
  paywallViews: z.number().describe('Views of a premium article by somebody with no pass or gift link.'),
  passReads: z
    .number()
    .describe('Views of a premium article by a pass holder, each at most once in 24 hours.'),
  purchases: z.number().describe('Confirmed payments that have not been refunded in full or disputed.'),
});
export type Figures = z.output<typeof figures>;

const money = z.object({
  amount: z.number().describe("In the currency's minor unit."),
  currency: z.string(),
});

const articleFigures = figures.extend({
  _id: z.string(),
  articleTitle: z.string(),
  publisherName: z.string(),
  path: z.string().nullable().describe('Null unless it is live.'),
});

const report = z.object({
  from: z.string(),
  to: z.string(),
  today: z.string(),
  timeZone: z.string(),
  of: whose,
  totals: figures,
  showsMoney: z.boolean().describe("Only in an admin's report on the paper."),
  revenue: z.array(money).describe('Net, by currency. Empty unless it shows money.'),
  days: z.array(figures.extend({ day: z.string() })),
  articles: z.array(articleFigures).describe('The 15 most viewed.'),
  bestSellers: z.array(articleFigures).describe('The 15 that led to the most purchases.'),
  referrers: z.array(z.object({ host: z.string(), views: z.number() })).describe('The 15 largest.'),
  publishers: z.array(
    figures.extend({
      _id: z.string(),
      publisherName: z.string(),
      share: z
        .number()
        .nullable()
        .describe('Of all pass reads, from 0 to 1. Null in a report on own articles.'),
      revenue: z.array(money).describe('That share of the revenue.'),
    }),
  ),
});
export type Report = z.output<typeof report>;

export const analyticsCalls = {
  'PATCH /approvedArticles/:id/view': {
    summary: 'Count one view',
    skipsQueue: true,
    access: 'anyone',
    params: idParams,
    query: z.object({
      referrer: optionalText('referrer', limits.address)
        .optional()
        .describe('The site that sent the reader. Only its host is kept.'),
    }),
    body: z.object({
      gift: optionalText('gift', 200).optional().describe('The token of the gift link that opened it.'),
      visit: optionalText('visit', 64)
        .optional()
        .describe('Any random text. It tells apart visitors who share an address, and is not stored.'),
    }),
    answer: modified.extend({
      views: z.number(),
      viewsInWords: z.string().describe('As the byline shows it.'),
    }),
  },
  'GET /insights': {
    summary: 'Readers with and without a pass, now and 30 days ago',
    access: 'anyone',
    answer: z.object({ from: instant, to: instant, total: trend, premium: trend, normal: trend }),
  },
  'GET /analyticsArticles': {
    summary: 'The publisher of each article',
    access: 'articles.review',
    query: paging,
    answer: articleCard.pick({ _id: true, publisherName: true, status: true }),
    paged: true,
  },
  'GET /analytics/overview': {
    summary: "The dashboard's totals",
    access: 'articles.review',
    answer: z.object({
      articles: z.number(),
      live: z.number(),
      waiting: z.number().describe('Pending articles and waiting edits.'),
      premium: z.number(),
      opinionsWaiting: z.number(),
      viewsLast30Days: z.number(),
      byPublisher: z.array(z.object({ publisherName: z.string(), articles: z.number() })),
    }),
  },
  'GET /analytics/report': {
    summary: "Views, pass reads and purchases over at most 366 days of the site's time zone",
    access: 'articles.write',
    query: reportQuery,
    answer: report,
  },
  'GET /analytics/report.csv': {
    summary: 'One table of the report, with all its rows',
    access: 'articles.write',
    query: reportQuery.extend({ table: reportTable.default('days') }),
    answer: z.string(),
    contentType: 'text/csv; charset=utf-8',
    isDownload: true,
  },
} as const satisfies Calls;
