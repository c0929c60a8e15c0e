import { z } from 'zod';
import type { Calls } from '../call.ts';
import { instant } from '../fields.ts';
import { t } from '../messages.ts';
import { rhythm } from './subscriptions.ts';

const leftOutPayer = z.object({
  _id: z.string(),
  name: z.string(),
  email: z.string(),
  customerId: z.string().nullable(),
  finding: z.string().describe('`adopted` or `ready` for somebody who is listed for a second subscription.'),
  reason: z.string(),
  accessEndsAt: instant.nullable().describe('Null unless a pass lets them read meanwhile.'),
});
export type LeftOutPayer = z.output<typeof leftOutPayer>;

const adoptionReport = z.object({
  payers: z.number().describe('All whom imports have named as paying. The next four add up to it.'),
  adopted: z.number(),
  ready: z.number().describe('A dry run found that these can be adopted.'),
  notAdopted: z.number(),
  unchecked: z.number(),
  withoutAccess: z.number().describe('Those of `notAdopted` who hold no pass either.'),
  prices: z.array(z.object({ amount: z.number(), currency: z.string(), renews: rhythm, count: z.number() })),
  warnings: z.array(z.string()),
  attention: z.array(leftOutPayer).describe('Those without access come first.'),
});
export type AdoptionReport = z.output<typeof adoptionReport>;

const adoption = adoptionReport.extend({
  attentionCount: z.number().describe('`attention` holds only the first hundred.'),
  run: z
    .object({
      state: z.enum(['running', 'done', 'stopped']),
      isDryRun: z.boolean(),
      total: z.number(),
      done: z.number(),
      failure: z.string().nullable(),
      touchedAt: instant,
    })
    .nullable(),
});
export type Adoption = z.output<typeof adoption>;

export const adoptionCalls = {
  'GET /adoption': {
    summary: "How far imported readers' Stripe subscriptions have been adopted, and who is left out",
    access: 'money.manage',
    answer: adoption,
  },
  'GET /adoption.csv': {
    summary: 'Everybody whom adoption has left out, and why',
    access: 'money.manage',
    answer: z.string(),
    contentType: 'text/csv; charset=utf-8',
    isDownload: true,
  },
  'PUT /adoption/run': {
    summary:
      'Start to adopt in the background. Nobody is charged or mailed. 409 while the other kind of run goes on',
    access: 'money.manage',
    body: z.object({
      isDryRun: z.boolean({ error: () => t('isDryRun must be true or false') }).default(false),
    }),
    answer: adoption,
  },
  'DELETE /adoption/run': {
    summary: 'Stop it. Those who have been adopted stay so',
    access: 'money.manage',
    answer: adoption,
  },
} as const satisfies Calls;
