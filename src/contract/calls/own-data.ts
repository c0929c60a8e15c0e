import { z } from 'zod';
import type { Calls } from '../call.ts';
import { done, instant } from '../fields.ts';
import { t } from '../messages.ts';
import { ownerProof } from './security.ts';

const holdings = z.object({
  publishedArticles: z.number().describe('These stay, without their author.'),
  unpublishedArticles: z.number(),
  coWrittenArticles: z
    .number()
    .optional()
    .describe('Their own that name others too. These stay in any state.'),
  publishedBylines: z.number().optional().describe('Published articles of others that name them.'),
  comments: z.number().optional(),
  waitingEdits: z.number(),
  drafts: z.number(),
  reviews: z.number(),
  savedArticles: z.number(),
  letters: z.number().optional().describe('To the editor, published or not. Left out when there is none.'),
  liveGifts: z.number(),
  payments: z.number().describe('These stay, without the person.'),
  subscriptions: z.number().optional().describe('These end at once. Left out when there is none.'),
  passEndsAt: instant.nullable(),
  emailVerified: z.boolean().describe('The digest of an unverified address is left alone.'),
  isLastAdmin: z.boolean(),
  needsSignIn: z.boolean().describe('With no password and no second factor, the proof is a recent sign-in.'),
});
export type Holdings = z.output<typeof holdings>;

export const ownDataCalls = {
  'GET /me/holdings': {
    summary: "What deleting the caller's account would touch",
    access: 'account.use',
    answer: holdings,
  },
  'POST /me/data': {
    summary: 'Everything that the site holds about the caller',
    access: 'account.use',
    body: ownerProof,
    answer: z.unknown(),
    contentType: 'application/json',
    isDownload: true,
  },
  'POST /me/deletion': {
    summary: "Delete the caller's account for good. 409 for the last admin",
    access: 'account.use',
    body: ownerProof.extend({
      keepsName: z
        .boolean({ error: () => t('keepsName must be true or false') })
        .optional()
        .describe('Published stories go on naming the person, as a guest.'),
    }),
    answer: done,
  },
} as const satisfies Calls;
