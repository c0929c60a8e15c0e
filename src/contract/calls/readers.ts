import { z } from 'zod';
import type { Calls } from '../call.ts';
import { frequencies } from '../digest.ts';
import { inserted, instant, optionalText, paging, requiredText, wholeNumber } from '../fields.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';
import { type ReaderState, readerStates } from '../readers.ts';
import { listIdField } from './lists.ts';
import { passLength } from './plans.ts';
import { billedFor } from './subscriptions.ts';

const states = Object.keys(readerStates) as ReaderState[];

const readerFilter = z.object({
  search: optionalText(msg('Search'), limits.search).optional(),
  plan: requiredText('plan', limits.name).optional().describe('The plan through which they read now.'),
  state: z.enum(states).optional(),
  endsWithin: wholeNumber('endsWithin', 366)
    .optional()
    .describe('Their access ends within so many days, and does not renew.'),
  newsletter: z.enum([...frequencies, 'none']).optional(),
  list: listIdField.optional().describe('A list that they are on.'),
});
export type ReaderFilter = z.output<typeof readerFilter>;

const listedReader = z.object({
  _id: z.string(),
  name: z.string(),
  email: z.string(),
  joinedAt: instant,
  state: z.enum(states),
  planLabel: z.string().nullable(),
  renewsAt: instant.nullable(),
  accessEndsAt: instant.nullable().describe('It may have passed.'),
  hasAccess: z.boolean().describe('By a pass or a subscription of their own.'),
  groupName: z
    .string()
    .nullable()
    .describe('Failing that, the institution or the buyer of a seat through whom they read.'),
  newsletter: z.enum(frequencies).nullable(),
  lists: z.array(z.string()).describe('The names of their lists, other than the digests.'),
  billedFor,
});
export type ListedReader = z.output<typeof listedReader>;

const passesToGive = passLength
  .extend({
    userIds: z.array(requiredText('userIds', limits.name)).min(1).max(limits.pageSize).optional(),
    filter: readerFilter.optional().describe('Everybody who matches. An empty one matches every account.'),
    seenCount: z.int().min(0).optional().describe('If another number of readers matches, the answer is 409.'),
    sendsMail: z.boolean().default(false),
  })
  .refine(({ userIds, filter }) => Boolean(userIds) !== Boolean(filter), {
    error: () => t('Give either userIds or a filter'),
  });
export type PassesToGive = z.output<typeof passesToGive>;

export const readerCalls = {
  'GET /readers': {
    summary: 'Accounts with their access and digest, newest first',
    access: 'readers.manage',
    query: paging.extend(readerFilter.shape),
    answer: listedReader,
    paged: true,
  },
  'GET /readers.csv': {
    summary: 'Every account that matches',
    access: 'readers.manage',
    query: readerFilter,
    answer: z.string(),
    contentType: 'text/csv; charset=utf-8',
    isDownload: true,
  },
  'GET /readerPlans': {
    summary: 'The plans on sale, and any other through which somebody still reads',
    access: 'readers.manage',
    answer: z.array(z.object({ _id: z.string().describe("The plan's value."), label: z.string() })),
  },
  'POST /readers/passes': {
    summary: 'Give a complimentary pass to each of many readers, or to none of them',
    access: 'money.manage',
    creates: true,
    body: passesToGive,
    answer: inserted.extend({ insertedCount: z.number() }).describe('`insertedId` names the first pass.'),
  },
} as const satisfies Calls;
