import { z } from 'zod';
import { auditKinds } from '../audit-kinds.ts';
import type { Calls } from '../call.ts';
import { accents, socialNetworks } from '../choices.ts';
import {
  asSeen,
  httpsField,
  instant,
  modified,
  optionalText,
  paging,
  pictureField,
  requiredText,
  storableText,
  versioned,
} from '../fields.ts';
import { footerColumns } from '../footer.ts';
import { limits } from '../limits.ts';
import { digestSchedule } from './digest.ts';
import { mailMode } from './mail.ts';
import { plan } from './passes.ts';
import { signInServices } from './providers.ts';

/** Every render checks the site's zone, and making a format is slow. */
let lastGoodZone = 'UTC';

export function isTimeZone(timeZone: string): boolean {
  if (timeZone === lastGoodZone) return true;
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    lastGoodZone = timeZone;
    return true;
  } catch {
    return false;
  }
}

const limitRule = 'Pending articles per author must be a whole number from 1 to 10,000';

/** What an owner can change about the site. */
export const siteForm = z.object({
  name: requiredText('Name', limits.name),
  tagline: optionalText('Tagline', limits.standfirst),
  logo: pictureField('Logo').nullable(),
  accent: z.enum(accents),
  timeZone: requiredText('Time zone', limits.name).refine(
    isTimeZone,
    'Time zone must be a name like Europe/London',
  ),
  companyText: optionalText('Company text', limits.caption),
  socialLinks: z
    .array(z.object({ network: z.enum(socialNetworks), url: httpsField('Link') }))
    .max(socialNetworks.length),
  sponsor: z
    .object({
      name: requiredText('Sponsor name', limits.name),
      image: pictureField('Sponsor picture'),
      url: httpsField('Sponsor link'),
    })
    .nullable(),
  takesSubmissions: z.boolean({ error: 'takesSubmissions must be true or false' }),
  pendingLimit: z.int(limitRule).min(1, limitRule).max(10_000, limitRule),
});
export type SiteProfile = z.output<typeof siteForm>;

const footerPage = z.object({
  slug: z.string(),
  title: z.string(),
  column: z.enum(footerColumns).nullable(),
});
const pageWithText = footerPage.extend({
  text: z.string().describe('Plain text; line breaks part paragraphs.'),
  html: z.string().nullable().describe('Sanitised. A change to `text` alone drops it.'),
  isDraft: z.boolean().describe('Imported, and not public until it is saved.'),
  ...versioned.shape,
});
export type SitePage = z.output<typeof pageWithText>;

export const pageForm = z.object({
  title: requiredText('Title', limits.name),
  text: optionalText('Text', limits.text).describe('An empty page is not shown.'),
  html: z
    .string({ error: 'Text must be HTML' })
    .optional()
    .describe('Formatted text, which then takes the place of `text`.'),
});

const tag = z.object({ value: z.string(), label: z.string() });

const site = siteForm.extend({
  origin: z.string().describe('The public address of the site, without a closing slash.'),
  footerPages: z.array(footerPage),
  tags: z.array(tag),
  removedTags: z.array(tag).describe('No longer offered, though articles may carry them.'),
  plans: z.array(plan),
  gateway: z.enum(['test', 'stripe']).nullable().describe('Null while passes are not on sale.'),
  stripeKey: z.string().nullable().describe("Stripe's publishable key, while Stripe is the gateway."),
  passwordMaxLength: z.number(),
  signIn: signInServices,
  isDemo: z.boolean(),
  mail: mailMode,
  digest: digestSchedule,
});
export type Site = z.output<typeof site>;

const slugParams = z.object({ slug: z.string().overwrite(storableText) });

const auditEntry = z.object({
  _id: z.string(),
  at: instant,
  actorId: z.string().nullable().describe('Null for the command line and the server itself.'),
  actorName: z.string().nullable(),
  actorEmail: z.string().nullable().describe('Tells two people of one name apart.'),
  action: z.string(),
  subjectId: z.string(),
  subjectName: z.string().nullable().describe('A title or name, where the subject has one.'),
  subjectEmail: z.string().nullable().describe("Where that name is a person's."),
  detail: z.string(),
});
export type AuditEntry = z.output<typeof auditEntry>;

export const siteCalls = {
  'GET /health': {
    summary: '200 when the server and its database are ready',
    skipsQueue: true,
    access: 'anyone',
    answer: z.object({ status: z.literal('ok') }),
  },
  'GET /openapi.json': { summary: 'This description', access: 'anyone', answer: z.looseObject({}) },
  'GET /site': {
    summary: 'What every page needs to know about the paper. Pass holders get no sponsor',
    access: 'anyone',
    answer: site,
  },
  'GET /site/settings': {
    summary: 'The settings that an owner edits',
    access: 'settings.edit',
    answer: siteForm.extend(versioned.shape),
  },
  'PATCH /site/settings': {
    summary: 'Change settings; what is left out stays',
    access: 'settings.edit',
    body: siteForm.partial().extend(asSeen.shape),
    answer: modified.extend(versioned.shape),
  },
  'GET /pages': {
    summary: 'Every page, empty ones and drafts too',
    access: 'pages.edit',
    answer: z.array(pageWithText),
  },
  'GET /pages/:slug': {
    summary: 'A page that has text',
    access: 'anyone',
    params: slugParams,
    answer: pageWithText,
  },
  'PUT /pages/:slug': {
    summary: 'Write a footer page or an imported one, and make it public',
    access: 'pages.edit',
    params: slugParams,
    body: pageForm.extend(asSeen.shape),
    answer: modified.extend(versioned.shape),
  },
  'GET /audit': {
    summary: 'Who changed what, newest first',
    access: 'audit.read',
    query: paging.extend({ kind: z.enum(auditKinds).optional() }),
    answer: auditEntry,
    paged: true,
  },
} as const satisfies Calls;
