import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { t } from '#contract/messages.ts';
import { day, second } from '#server/platform/clock.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { isSameSecret } from '#server/platform/signing.ts';
import { readJson, type Report } from './take-reports.ts';

const post = z.object({
  signature: z.object({
    timestamp: z.union([z.string(), z.number()]).transform(String),
    token: z.string(),
    signature: z.string(),
  }),
  'event-data': z.object({
    id: z.string().default(''),
    event: z.string(),
    severity: z.string().optional(),
    reason: z.string().optional(),
    recipient: z.string().default(''),
    message: z.object({ headers: z.object({ 'message-id': z.string().nullish() }).optional() }).optional(),
    'delivery-status': z
      .object({ message: z.string().nullish(), description: z.string().nullish() })
      .optional(),
  }),
});

/** Mailgun tries for eight hours. */
const freshMs = day;
/** Failures for good that are no fault of the address: the receiver blocks the sender, or retries ran out. */
const notOfAddress = ['espblock', 'old'];

export function readMailgun(body: string, signingKey: string, now: Date): Report {
  const { signature: signed, 'event-data': data } = readJson(body, post);
  const signedText = signed.timestamp + signed.token;
  const expected = createHmac('sha256', signingKey).update(signedText).digest('hex');
  const isFresh = Math.abs(now.getTime() - Number(signed.timestamp) * second) < freshMs;
  if (!isSameSecret(signed.signature, expected) || !isFresh)
    throw new Problem(403, t('The signature is wrong, or more than a day old.'));

  const { id, event, severity, reason = '', recipient, message, 'delivery-status': status } = data;
  const hasBounced = event === 'failed' && severity !== 'temporary' && !notOfAddress.includes(reason);
  const bounced = hasBounced ? 'bounced' : undefined;
  return {
    // The signature does not cover the event, so it must serve only once.
    keys: [`mailgun-signature:${signedText}`, ['mailgun', id, event, recipient].join(':')],
    reason: event === 'complained' ? 'complained' : bounced,
    recipients: [{ email: recipient, detail: [status?.message, status?.description].find(Boolean) }],
    editionId: /^<?([\w-]+)\./.exec(message?.headers?.['message-id'] ?? '')?.[1],
  };
}
