import { z } from 'zod';
import type { Calls } from '../call.ts';
import { stopReasons } from '../delivery.ts';
import { deleted, idParams, instant, optionalText, paging } from '../fields.ts';
import { limits } from '../limits.ts';
import { msg } from '../messages.ts';

const setUp = z.object({
  lettersPerMinute: z.number().nullable().describe('MAIL_RATE.'),
  hasOwnServer: z.boolean().describe('Whether BULK_SMTP_URL is set.'),
  hearsReports: z.boolean().describe('Whether a webhook for bounces and complaints is switched on.'),
  lastReportAt: instant.nullable(),
  snsConfirmation: z
    .object({ topic: z.string(), url: z.string() })
    .nullable()
    .describe('A subscription that waits for an admin to open this address of Amazon SNS.'),
});
export type DeliverySetUp = z.output<typeof setUp>;

const stoppedAddress = z.object({
  _id: z.string(),
  email: z.string(),
  reason: z.enum(stopReasons),
  detail: z.string(),
  stoppedAt: instant,
});
export type StoppedAddress = z.output<typeof stoppedAddress>;

const webhook = { access: 'anyone', takesBytes: true, answer: z.object({ received: z.boolean() }) } as const;

export const deliveryCalls = {
  'GET /delivery': {
    summary: 'How newsletters are sent, and whether their bounces are heard',
    access: 'readers.manage',
    answer: setUp,
  },
  'GET /stoppedAddresses': {
    summary: 'The addresses that get no more newsletters, newest first',
    access: 'readers.manage',
    query: paging.extend({ search: optionalText(msg('Search'), limits.search).optional() }),
    answer: stoppedAddress,
    paged: true,
  },
  'DELETE /stoppedAddresses/:id': {
    summary: 'Send newsletters to an address again; 409 if its owner complained',
    access: 'readers.manage',
    params: idParams,
    answer: deleted,
  },
  'POST /webhooks/ses': {
    summary:
      'Take a bounce or complaint from Amazon SES through SNS, with basic auth; 404 without MAIL_WEBHOOK_SECRET',
    ...webhook,
  },
  'POST /webhooks/postmark': {
    summary: 'Take a bounce or complaint from Postmark, with basic auth; 404 without MAIL_WEBHOOK_SECRET',
    ...webhook,
  },
  'POST /webhooks/mailgun': {
    summary: 'Take a signed bounce or complaint from Mailgun; 404 without MAILGUN_SIGNING_KEY',
    ...webhook,
  },
} as const satisfies Calls;
