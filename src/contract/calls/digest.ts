import { z } from 'zod';
import type { Calls } from '../call.ts';
import { frequencies, weekdays } from '../digest.ts';
import { asSeen, done, emailField, instant, requiredText, versioned } from '../fields.ts';
import { msg, t } from '../messages.ts';

const frequency = z.enum(frequencies, { error: () => t('Frequency must be daily or weekly') });
const hourRule = { error: (): string => t('Hour must be a whole number from 0 to 23') };

export const digestToken = z.object({ token: requiredText(msg('Token'), 200) });
export const digestForm = z.object({ email: emailField(msg('Email is required')), frequency });
export type Subscription = z.output<typeof digestForm>;

export const digestSchedule = z.object({
  isOn: z.boolean({ error: () => t('isOn must be true or false') }),
  hour: z.int(hourRule).min(0, hourRule).max(23, hourRule).describe("In the site's time zone."),
  weekday: z
    .enum(weekdays, { error: () => t('Weekday must be a name like Monday') })
    .describe('Of the weekly edition.'),
});
export type DigestSchedule = z.output<typeof digestSchedule>;

const linked = z.object({
  subscription: z.object({ email: z.string(), frequency }).nullable().describe('Null for a dead link.'),
});

const edition = z.object({
  _id: z.string(),
  frequency,
  createdAt: instant,
  articleCount: z.number(),
  sent: z.number(),
  refused: z.number(),
  waiting: z.number(),
  dropped: z.number().describe('Given up after three days, or because every article was withdrawn.'),
  lastError: z.string().nullable(),
});
export type DigestEdition = z.output<typeof edition>;

const overview = z.object({
  schedule: digestSchedule.extend(versioned.shape),
  lists: z.array(z.object({ frequency, subscribers: z.number(), nextAt: instant.nullable() })),
  editions: z.array(edition).describe('The latest 30.'),
});
export type DigestOverview = z.output<typeof overview>;

const preview = z.object({
  subject: z.string(),
  html: z.string(),
  text: z.string(),
  isNew: z.boolean().describe('False when nothing is new, and the latest articles stand in.'),
});
export type DigestPreview = z.output<typeof preview>;

export const digestCalls = {
  'POST /digest/requests': {
    summary: 'Mail a link that confirms a subscription. The answer is the same for a subscribed address',
    access: 'anyone',
    body: digestForm,
    answer: done,
  },
  'GET /digest/request': {
    summary: 'What a confirmation link would subscribe. Asking confirms nothing',
    access: 'anyone',
    query: digestToken,
    answer: linked,
  },
  'POST /digest/confirm': {
    summary: 'Subscribe with the token of a confirmation link',
    access: 'anyone',
    body: digestToken,
    answer: done,
  },
  'GET /digest/subscription': {
    summary: "The subscription that a digest's token belongs to",
    access: 'anyone',
    query: digestToken,
    answer: linked,
  },
  'PUT /digest/subscription': {
    summary: "Choose daily or weekly with a digest's token",
    access: 'anyone',
    body: digestToken.extend({ frequency }),
    answer: done,
  },
  'GET /digest/unsubscribe': {
    summary: 'Send a browser that opens the List-Unsubscribe address on to its page. Changes nothing',
    access: 'anyone',
    query: digestToken,
    answer: z.string(),
    redirects: true,
  },
  'POST /digest/unsubscribe': {
    summary: 'Unsubscribe in one click (RFC 8058), and forget the address. Safe to repeat',
    access: 'anyone',
    query: digestToken,
    ignoresBody: true,
    answer: done,
  },
  'POST /digest/leave': {
    summary: "The same for the page's plain form, which is then sent back to the page",
    access: 'anyone',
    query: digestToken,
    ignoresBody: true,
    answer: z.string(),
    redirects: true,
  },
  'GET /digest': {
    summary: 'Subscriber counts and recent editions',
    access: 'digest.edit',
    answer: overview,
  },
  'PUT /digest/schedule': {
    summary: 'Switch the digest on or off, and set when it is sent',
    access: 'digest.edit',
    body: digestSchedule.extend(asSeen.shape),
    answer: done.extend(versioned.shape),
  },
  'GET /digest/preview': {
    summary: 'The next edition as it stands',
    access: 'digest.edit',
    query: z.object({ frequency }),
    answer: preview,
  },
  'POST /digest/test': {
    summary: "Send the preview to the caller's own address",
    access: 'digest.edit',
    creates: true,
    body: z.object({ frequency }),
    answer: z.object({ to: z.string() }),
  },
} as const satisfies Calls;
