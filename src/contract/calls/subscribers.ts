import { z } from 'zod';
import type { Calls } from '../call.ts';
import { stopReasons } from '../delivery.ts';
import { deleted, idParams, instant, optionalText, paging, requiredText } from '../fields.ts';
import { limits } from '../limits.ts';
import { consentSources } from '../lists.ts';
import { msg } from '../messages.ts';
import { listIdField } from './lists.ts';

const search = optionalText(msg('Search'), limits.search).optional().describe('Part of an address.');

const subscriberFilter = z.object({ search, list: listIdField.optional() });
export type SubscriberFilter = z.output<typeof subscriberFilter>;

const membership = z.object({
  listId: z.string(),
  name: z.string(),
  confirmedAt: instant,
  source: z.enum(consentSources),
  detail: z.string(),
  movedFromName: z.string().nullable().describe('The list that they agreed to, if an admin has moved them.'),
});
export type Membership = z.output<typeof membership>;

const listedSubscriber = z.object({
  _id: z.string(),
  email: z.string(),
  stopped: z.enum(stopReasons).nullable().describe('Why no newsletter is sent to the address.'),
  lists: z.array(membership),
});
export type ListedSubscriber = z.output<typeof listedSubscriber>;

export const move = z.object({
  from: listIdField,
  to: listIdField,
  keepsBoth: z.boolean().default(false).describe('They stay on the first list too.'),
  search,
  subscriberIds: z
    .array(requiredText('subscriberIds', limits.name))
    .min(1)
    .max(limits.pageSize)
    .optional()
    .describe('Without these, everybody on the first list who matches `search`.'),
});
export type Move = z.output<typeof move>;

export const importTerms = z.object({
  consent: requiredText(msg('Where they agreed'), limits.title).describe('Kept with each subscriber.'),
  dateOrder: z
    .enum(['dmy', 'mdy'])
    .optional()
    .describe('For dates like 01/02/2024, if the file does not settle it.'),
});
export type ImportTerms = z.output<typeof importTerms>;

const importOutcome = z.object({
  added: z.number(),
  unchanged: z.number(),
  skipped: z.number(),
  notes: z.array(z.object({ place: z.string(), text: z.string() })).describe('The first 200.'),
  moreNotes: z.number(),
});
export type ImportOutcome = z.output<typeof importOutcome>;

const access = 'readers.manage';

export const subscriberCalls = {
  'GET /subscribers': {
    summary: 'Subscribers with their lists and how they agreed, newest first',
    access,
    query: paging.extend(subscriberFilter.shape),
    answer: listedSubscriber,
    paged: true,
  },
  'GET /subscribers.csv': {
    summary: 'Every subscriber who matches, with a row for each list',
    access,
    query: subscriberFilter,
    answer: z.string(),
    contentType: 'text/csv; charset=utf-8',
    isDownload: true,
  },
  'PATCH /subscribers': {
    summary: 'Move subscribers to another list. Whoever has left that list stays where they are',
    access,
    body: move,
    answer: z.object({ moved: z.number(), passedOver: z.number() }),
  },
  'DELETE /subscribers/:id': {
    summary: 'Unsubscribe somebody from one list or from all, as if they had done it',
    access,
    params: idParams,
    query: z.object({ list: listIdField.optional() }),
    answer: deleted,
  },
} as const satisfies Calls;

export const subscriberImportCalls = {
  'PATCH /mailLists/:id/subscribers': {
    summary: 'Add the addresses of a CSV file to a list, and name the rows that are left out',
    access,
    params: idParams,
    query: importTerms,
    fileField: 'file',
    answer: importOutcome,
  },
} as const satisfies Calls;
