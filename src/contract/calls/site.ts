import { z } from 'zod';
import type { Calls } from '../call.ts';
import { socialNetworks } from '../choices.ts';
import {
  asSeen,
  httpsField,
  modified,
  optionalText,
  pictureField,
  requiredText,
  versioned,
} from '../fields.ts';
import { frontFacts } from '../front/on-every-page.ts';
import { canonicalTag, mostOtherLanguages } from '../language-tags.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';
import { digestSchedule } from './digest.ts';
import { offeredList } from './lists.ts';
import { lookForm, shownLook } from './look.ts';
import { mailMode } from './mail.ts';
import { menusForm } from './menus.ts';
import { footerPage } from './pages.ts';
import { plan } from './passes.ts';
import { signInServices } from './providers.ts';
import { lettersPageState } from './reader-letters.ts';
import { shownSponsor } from './sponsors.ts';
import { supportSettings } from './support.ts';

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

const limitRule = {
  error: (): string => t('Pending articles per author must be a whole number from 1 to 10,000'),
};

const allowanceRule = {
  error: (): string => t('Free articles a month must be a whole number from 0 to 1,000'),
};

/** It goes into the pages' security policy, so it is a plain name: no wildcard, port or number. */
const embedHost = z
  .string()
  .max(253)
  .regex(/^(?:[a-z\d][a-z\d-]{0,62}\.)+[a-z][a-z\d-]{1,62}$/, {
    error: ({ input }) => t('“{host}” is not a host name like social.example.org', { host: String(input) }),
  });

const languageRule = { error: (): string => t('Language must be a code like en, de or pt-BR') };

export const languageTag = z
  .string(languageRule)
  .overwrite((typed) => canonicalTag(typed.trim()) ?? typed)
  .refine((tag) => canonicalTag(tag) !== undefined, languageRule);

/** What an owner can change about the site. */
export const siteForm = z.object({
  name: requiredText(msg('Name'), limits.name),
  tagline: optionalText(msg('Tagline'), limits.standfirst),
  logo: lookForm.shape.logo,
  accent: lookForm.shape.accent,
  timeZone: requiredText(msg('Time zone'), limits.name).refine(isTimeZone, {
    error: () => t('Time zone must be a name like Europe/London'),
  }),
  language: languageTag.describe('BCP 47. Pages without a prefix are in it.'),
  otherLanguages: z
    .array(languageTag)
    .max(mostOtherLanguages, {
      error: () => t('A paper can have at most {most} other languages', { most: mostOtherLanguages }),
    })
    .describe('Each has its reading pages under a prefix, such as /es.'),
  companyText: optionalText(msg('Company text'), limits.caption),
  socialLinks: z
    .array(z.object({ network: z.enum(socialNetworks), url: httpsField(msg('Link')) }))
    .max(socialNetworks.length),
  sponsor: z
    .object({
      name: requiredText(msg('Sponsor name'), limits.name),
      image: pictureField(msg('Sponsor picture')),
      url: httpsField(msg('Sponsor link')),
    })
    .nullable(),
  takesSubmissions: z.boolean({ error: () => t('takesSubmissions must be true or false') }),
  requiresCover: z
    .boolean({ error: () => t('requiresCover must be true or false') })
    .describe('Whether a reader’s article needs a cover. Staff may always leave it out.'),
  collectsTax: z
    .boolean({ error: () => t('collectsTax must be true or false') })
    .describe('Whether Stripe Tax works out the tax on new subscriptions.'),
  pendingLimit: z.int(limitRule).min(1, limitRule).max(10_000, limitRule),
  freeArticles: z.int(allowanceRule).min(0, allowanceRule).max(1000, allowanceRule),
  appealTitle: optionalText(msg('Headline of the appeal'), limits.name),
  appealText: optionalText(msg('Appeal on premium articles'), limits.caption),
  signUpAppeal: optionalText(msg('Appeal on articles for registered readers'), limits.caption),
  embedHosts: z
    .array(embedHost)
    .max(50, { error: () => t('At most 50 hosts can be added for embeds') })
    .describe('Hosts whose pages a story may frame, beside the built-in services.'),
});
export type SiteProfile = z.output<typeof siteForm>;

const tag = z.object({ value: z.string(), label: z.string() });

const site = siteForm.extend({
  ...shownLook.shape,
  ownCssUrl: z.string().nullable().describe('Where the paper’s own CSS is, if it has any.'),
  origin: z.string().describe('The public address of the site, without a closing slash.'),
  footerPages: z.array(footerPage),
  menus: menusForm.describe('Without links to pages that are not public.'),
  sponsors: z.array(shownSponsor).describe('Those that are running today.'),
  hasCorrections: z.boolean().describe('Whether a live article has a correction.'),
  lettersPage: lettersPageState,
  ...frontFacts.shape,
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
  newsletters: z.array(offeredList).describe('The lists that readers can join. None on a site without mail.'),
  support: supportSettings,
});
export type Site = z.output<typeof site>;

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
    answer: siteForm.extend({
      ...versioned.shape,
      translatedLanguages: z.array(z.string()).describe('Those that have their own screens.'),
    }),
  },
  'PATCH /site/settings': {
    summary: 'Change settings; what is left out stays',
    access: 'settings.edit',
    body: siteForm.partial().extend(asSeen.shape),
    answer: modified.extend(versioned.shape),
  },
} as const satisfies Calls;
