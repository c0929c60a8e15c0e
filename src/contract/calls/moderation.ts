import { z } from 'zod';
import type { Calls } from '../call.ts';
import { commentStatuses } from '../comments.ts';
import {
  done,
  idParams,
  inserted,
  instant,
  modified,
  optionalText,
  paging,
  timeField,
  wholeNumber,
} from '../fields.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';
import { holdReasons, measureKinds, queueKinds, queueStatuses, reportReasons } from '../moderation.ts';

const status = z.enum(queueStatuses);
export const moderatorReason = optionalText(msg('Reason'), limits.moderatorReason);

export const reportForm = z.object({
  reason: z
    .enum(reportReasons, { error: () => t('Choose what is wrong with this comment') })
    .default('other'),
  note: optionalText(msg('Note'), limits.moderatorReason).default(''),
});

export const measureForm = z
  .object({
    kind: z.enum(measureKinds),
    reason: moderatorReason.default('').describe('The writer is told it. Only `lifted` goes without.'),
    days: wholeNumber(msg('Days'), 365).default(7).describe('Of a pause.'),
  })
  .refine(({ kind, reason }) => kind === 'lifted' || reason !== '', {
    path: ['reason'],
    error: () => t('Give a reason, which the writer will be told'),
  });

const entry = z.object({
  _id: z.string(),
  kind: z.enum(queueKinds),
  status,
  version: z.number(),
  at: instant,
  title: z.string(),
  text: z.string(),
  rating: z.number().nullable(),
  articleId: z.string().nullable(),
  articleTitle: z.string().nullable().describe('Null too while the article is not live.'),
  writerId: z.string().nullable(),
  writerName: z.string(),
  writerPhoto: z.string().nullable(),
  isNewAccount: z.boolean(),
  isByStaff: z.boolean(),
  isReply: z.boolean(),
  heldBecause: z.enum(holdReasons).nullable(),
  listedWords: z.array(z.string()).describe('Those that it holds, if it was held for them.'),
  refusalReason: z.string().nullable(),
  reports: z
    .array(z.object({ reason: z.enum(reportReasons), count: z.number(), notes: z.array(z.string()) }))
    .describe('The open ones, by reason, with the first few notes. Nobody is told who reported.'),
});
export type QueueEntry = z.output<typeof entry>;

const measure = z.object({
  _id: z.string(),
  kind: z.enum(measureKinds),
  reason: z.string(),
  endsAt: instant.nullable(),
  moderatorName: z.string().nullable(),
  at: instant,
});
export type Measure = z.output<typeof measure>;

const restricted = measure.extend({ writerId: z.string(), writerName: z.string() });
export type RestrictedWriter = z.output<typeof restricted>;

const excerpt = z.object({
  _id: z.string(),
  status: z.enum(commentStatuses),
  text: z.string(),
  writerName: z.string().nullable(),
  createdAt: instant,
});
export type Excerpt = z.output<typeof excerpt>;

const writerRecord = z.object({
  joinedAt: instant,
  shown: z.number(),
  removed: z.number(),
  waiting: z.number().describe('Reviews and feedback too.'),
  restriction: measure.nullable(),
  measures: z.array(measure).describe('The newest ten.'),
  comments: z.array(excerpt).describe('The newest three others.'),
});
export type WriterRecord = z.output<typeof writerRecord>;

export const moderationCalls = {
  'PUT /comments/:id/report': {
    summary: 'Report a comment to the moderators. A second report by the same person changes nothing',
    access: 'account.use',
    params: idParams,
    body: reportForm,
    answer: done,
  },
  'GET /moderation': {
    summary:
      'Comments, reviews and feedback. What waits comes one from each person in turn, with new accounts last; the rest newest first',
    access: 'ratings.moderate',
    query: paging.extend({ status: status.default('pending'), kind: entry.shape.kind.optional() }),
    answer: entry,
    paged: true,
  },
  'GET /moderation/counts': {
    summary: 'How much waits for a moderator',
    access: 'ratings.moderate',
    answer: z.object({
      waiting: z.number().describe('Reported comments too.'),
      fromNewAccounts: z.number().describe('Without reported comments.'),
      at: instant,
    }),
  },
  'GET /moderation/:id/context': {
    summary: "The conversation around a comment, and the record of an entry's writer",
    access: 'ratings.moderate',
    params: idParams,
    answer: z.object({ thread: z.array(excerpt), record: writerRecord.nullable(), at: instant }),
  },
  'PATCH /moderation/:id': {
    summary: 'Decide on an entry, or put it back as it was; 409 if it is no longer as `seen`',
    access: 'ratings.moderate',
    params: idParams,
    body: z.object({
      status,
      reason: moderatorReason.default('').describe('What the writer of a removed comment is told.'),
      seen: z.object({ status, version: z.int32() }).optional(),
    }),
    answer: modified,
  },
  'POST /moderation/sweep': {
    summary: 'Remove all that has waited since `upTo` or longer from one writer, or else from new accounts',
    access: 'ratings.moderate',
    body: z.object({
      writerId: optionalText('writerId', limits.name).optional(),
      upTo: timeField('upTo'),
      reason: moderatorReason.default(''),
    }),
    answer: modified,
  },
  'GET /commenters': {
    summary: 'Writers who are on approval, paused or barred, the latest first',
    access: 'ratings.moderate',
    query: paging,
    answer: restricted,
    paged: true,
  },
  'POST /commenters/:id/measures': {
    summary:
      'Warn a reader, restrict their commenting or lift that. Their account and passes stay as they are',
    access: 'ratings.moderate',
    creates: true,
    params: idParams,
    body: measureForm,
    answer: inserted,
  },
} as const satisfies Calls;
