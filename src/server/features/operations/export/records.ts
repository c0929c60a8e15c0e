import { z } from 'zod';
import { type Finding, obstacles } from '#contract/adoption.ts';
import { anchor } from '#contract/anchors/anchor.ts';
import { byField, type PlainField, plainFields } from '#contract/article-fields.ts';
import { biographyFields } from '#contract/byline-fields.ts';
import { role } from '#contract/calls/accounts.ts';
import { articleStatus, plainRule, version } from '#contract/calls/articles.ts';
import { commentSettings, storySwitches } from '#contract/calls/comments.ts';
import { digestForm, digestSchedule } from '#contract/calls/digest.ts';
import { writtenText } from '#contract/calls/drafts.ts';
import { editionContent } from '#contract/calls/editions.ts';
import { frontState } from '#contract/calls/front.ts';
import { institutionForm } from '#contract/calls/institutions.ts';
import { listForm, listIdField } from '#contract/calls/lists.ts';
import { menusForm } from '#contract/calls/menus.ts';
import { moderatorReason, reportForm } from '#contract/calls/moderation.ts';
import { offerFields } from '#contract/calls/offers.ts';
import { pageForm } from '#contract/calls/pages.ts';
import { checkPrices, priceListFields } from '#contract/calls/plans.ts';
import { reviewForm } from '#contract/calls/ratings.ts';
import { earlierDesign } from '#contract/calls/designs.ts';
import { defaultLook, lookForm } from '#contract/calls/look.ts';
import {
  declineForm,
  letterEdit,
  letterForm,
  lettersPageState,
  letterStatus,
} from '#contract/calls/reader-letters.ts';
import { redirectForm } from '#contract/calls/redirects.ts';
import { siteForm } from '#contract/calls/site.ts';
import { sponsorFields } from '#contract/calls/sponsors.ts';
import { monthField, pool, shareForm } from '#contract/calls/statements.ts';
import { rhythm } from '#contract/calls/subscriptions.ts';
import { supportSettings } from '#contract/calls/support.ts';
import { mostOwnWords, ownWord } from '#contract/calls/words.ts';
import { articlesViews } from '#contract/choices.ts';
import { shareChannels } from '#contract/choices.ts';
import { commentStatuses, defaultCommentSettings } from '#contract/comments.ts';
import { emailField, focalPoint, optionalText, pictureField, storedText } from '#contract/fields.ts';
import { editionStatuses, stopReasons } from '#contract/delivery.ts';
import { parseFileAddress } from '#contract/files.ts';
import { blockList } from '#contract/front/blocks.ts';
import { mostEarlierDesigns } from '#contract/designs.ts';
import { editionLimits } from '#contract/editions.ts';
import { limits } from '#contract/limits.ts';
import { consentSources } from '#contract/lists.ts';
import { defaultMenus } from '#contract/menus.ts';
import { msg, t } from '#contract/messages.ts';
import { measureKinds } from '#contract/moderation.ts';
import { greatestAmount } from '#contract/money.ts';
import { parsePictureAddress } from '#contract/picture-address.ts';
import { purposes, subscriptionStatuses } from '#contract/subscriptions.ts';
import type { ExportFile } from '#server/platform/database/register.ts';

// The export format, as docs/export.md describes it. A change that an earlier release would misread needs a new version.

export const manifestFile = 'broadsheet.json';
export const formatName = 'broadsheet-export';
export const formatVersion = 1;

const id = z
  .string()
  .regex(/^[\w-]{1,100}$/, { error: () => t('must be up to 100 letters, digits and hyphens') });
const time = z.iso
  .datetime({ offset: true, error: () => t('must be a time like 2026-03-31T09:00:00Z') })
  .overwrite((text) => (Number.isNaN(Date.parse(text)) ? text : new Date(text).toISOString()));
const count = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);
const slug = z
  .string()
  .regex(/^[\p{L}\p{N}\p{M}-]{1,400}$/u, { error: () => t('must be letters, digits and hyphens') });
const addressed = { id, slug: slug.nullable(), earlierSlugs: z.array(slug).max(1000) };
const picture = pictureField(msg('Picture')).nullable();
// Sanitising can lengthen what a writer sent.
const html = optionalText(msg('Body'), 4 * limits.jsonBytes).nullable();
const tag = z.object({ value: slug, label: storedText(msg('Label'), limits.tagLabel) });

export const exportedLook = lookForm.omit({ logo: true, accent: true });

const site = siteForm.extend({
  name: storedText(msg('Name'), limits.name),
  freeArticles: siteForm.shape.freeArticles.default(0),
  appealTitle: siteForm.shape.appealTitle.default(''),
  appealText: siteForm.shape.appealText.default(''),
  signUpAppeal: siteForm.shape.signUpAppeal.default(''),
  embedHosts: siteForm.shape.embedHosts.default([]),
  language: siteForm.shape.language.default('en'),
  otherLanguages: siteForm.shape.otherLanguages.default([]),
  /** Missing from the first exports. */
  look: exportedLook.default(exportedLook.parse(defaultLook)),
  earlierDesigns: z.array(earlierDesign).max(mostEarlierDesigns).default([]),
  menus: menusForm.default(defaultMenus),
  ownWords: z.array(ownWord).max(mostOwnWords).default([]),
  lettersPage: lettersPageState.default('off'),
  comments: commentSettings.default(defaultCommentSettings),
  tags: z.array(tag).max(limits.tags),
  removedTags: z.array(tag),
  collectsTax: z.boolean().default(false),
  requiresCover: z.boolean().default(true),
  prices: priceListFields.superRefine(checkPrices),
  groupPlans: z.array(storedText(msg('Plan'), limits.name)).default([]),
  digest: digestSchedule,
  /** Missing from the first exports. */
  support: supportSettings.optional(),
  revenueShare: shareForm.extend({ since: monthField }).nullable().default(null),
});

const biography = {
  jobTitle: biographyFields.jobTitle.default(''),
  biography: biographyFields.biography.default(''),
};

/** Ids of users and guests. Without any it is the owner's, and with null nobody's. */
const bylines = z.array(id).max(limits.bylines).nullable().default([]);

const guest = z.object({
  ...addressed,
  name: storedText(msg('Name'), limits.name),
  picture,
  ...biography,
  createdAt: time,
});

const user = z.object({
  ...addressed,
  ...biography,
  name: storedText(msg('Name'), limits.name),
  email: emailField(),
  isVerified: z.boolean(),
  picture,
  /** Missing from the first exports. */
  role: role.optional(),
  isAdmin: z.boolean(),
  isSuspended: z.boolean(),
  language: siteForm.shape.language.nullable().default(null),
  wantsMail: z.boolean(),
  wantsReplies: z.boolean().default(true),
  articlesView: z.enum(articlesViews).default('cards'),
  joinedAt: time,
});

const upload = z.object({
  address: z.string().refine((address) => parsePictureAddress(address), {
    error: () => t('must be like /pictures/ID/1200x800.webp'),
  }),
  ownerId: id.nullable(),
  createdAt: time,
  isKept: z.boolean().default(false),
});

const pictureUpload = upload.extend({
  name: optionalText(msg('Name'), limits.fileName).default(''),
  alt: plainRule('imageAlt').nullable().default(null),
  caption: plainRule('imageCaption').nullable().default(null),
  credit: plainRule('imageCredit').nullable().default(null),
  focus: focalPoint.nullable().default(null),
});

const file = upload.extend({
  address: z.string().refine((address) => parseFileAddress(address) && !/[?#]/.test(address), {
    error: () => t('must be like /files/ID/minutes.pdf'),
  }),
  name: storedText(msg('Name'), limits.fileName),
});

const publisher = z.object({
  ...addressed,
  name: storedText(msg('Name'), limits.name),
  picture,
  description: optionalText(msg('Description'), limits.caption),
  createdAt: time,
});

const coverFields = ['imageAlt', 'imageCaption', 'imageCredit'] as const;
/** The plain fields that stand in a version under their own names. An earlier export may lack one. */
export const namedFields = plainFields.filter(
  (name): name is Exclude<PlainField, (typeof coverFields)[number]> =>
    !coverFields.some((other) => other === name),
);

const articleVersion = z.object({
  number: version,
  editorId: id.nullable(),
  createdAt: time,
  title: storedText(msg('Title'), limits.title),
  ...byField(namedFields, (name) => plainRule(name).default('')),
  publisherId: id,
  tags: z.array(slug).max(limits.tags),
  bylines,
  cover: z.object({
    picture,
    alt: plainRule('imageAlt'),
    caption: plainRule('imageCaption'),
    credit: plainRule('imageCredit'),
  }),
  text: optionalText(msg('Text'), limits.text),
  html,
});

const marginComment = z.object({
  at: time,
  authorId: id.nullable(),
  text: storedText(msg('Comment'), limits.marginComment),
});
const marginComments = z
  .array(
    marginComment.extend({
      anchor,
      latestAnchor: anchor.nullable(),
      resolvedAt: time.nullable(),
      resolverId: id.nullable(),
      replies: z.array(marginComment),
    }),
  )
  .default([]);

const article = z
  .object({
    ...addressed,
    authorId: id.nullable(),
    status: articleStatus,
    revisionStatus: articleStatus.extract(['pending', 'decline', 'changesRequested']).nullable(),
    declineReason: optionalText(msg('Reason'), limits.declineReason).nullable(),
    isPremium: z.boolean(),
    needsAccount: z.boolean().default(false),
    wasLive: z.boolean(),
    submittedAt: time,
    postedAt: time,
    isSlugChosen: z.boolean().default(false),
    isDateChosen: z.boolean().default(false),
    /** Missing from the first exports, where the shown version's date stands for it. */
    modifiedAt: time.nullable().optional(),
    updatedAt: time.nullable().default(null),
    publishAt: time.nullable(),
    featuredAt: time.nullable(),
    bin: z
      .object({
        at: time,
        by: z.enum(['author', 'desk']),
        restoresTo: articleStatus.exclude(['approved', 'scheduled', 'binned']),
      })
      .nullable(),
    views: count,
    shares: z.partialRecord(z.enum(shareChannels), count),
    shownVersion: version,
    versions: z.array(articleVersion).min(1),
    corrections: z.array(z.object({ at: time, text: storedText(msg('Correction'), limits.correction) })),
    /** Null follows the site's. */
    language: siteForm.shape.language.nullable().default(null),
    /** The id of the original, on it and on its translations. */
    storyId: id.nullable().default(null),
    translatedFrom: version.nullable().default(null),
    missedChanges: count.default(0),
    isLiveBlog: z.boolean().default(false),
    coverageEndedAt: time.nullable().default(null),
    updates: z
      .array(
        z.object({
          id,
          authorId: id.nullable(),
          keptName: optionalText(msg('Name'), limits.name).nullable(),
          headline: optionalText(msg('Headline'), limits.title),
          html: html.unwrap(),
          postedAt: time,
          correctedAt: time.nullable(),
          isPinned: z.boolean(),
        }),
      )
      .default([]),
    notes: z.array(
      z.object({
        at: time,
        authorId: id.nullable(),
        isFromDesk: z.boolean(),
        text: storedText(msg('Note'), limits.note),
      }),
    ),
    marginComments,
  })
  .refine(({ status, publishAt }) => (status === 'scheduled') === (publishAt !== null), {
    error: () => t('publishAt must be set for a scheduled article, and for no other'),
  })
  .refine(({ status, bin }) => (status === 'binned') === (bin !== null), {
    error: () => t('bin must be set for a binned article, and for no other'),
  })
  .refine(({ versions }) => new Set(versions.map(({ number }) => number)).size === versions.length, {
    error: () => t('two versions have the same number'),
  });

const draft = z.object({
  id,
  authorId: id,
  articleId: id.nullable(),
  articleVersion: version.nullable(),
  savedAt: time,
  sharedAt: time.nullable().default(null),
  marginComments,
  fields: writtenText.omit({ imageDeleteUrl: true }),
});

const page = pageForm.extend({
  title: storedText(msg('Title'), limits.name),
  slug,
  html,
  isDraft: z.boolean(),
});

const front = z.object({
  id,
  section: optionalText(msg('Section'), limits.name),
  state: frontState,
  blocks: blockList,
  basedOn: optionalText(msg('Version'), limits.name),
  editorId: id.nullable(),
  savedAt: time,
  publishAt: time.nullable(),
});

const redirect = z.object({
  host: z.string().regex(/^[\w.:[\]-]{0,255}$/, { error: () => t('must be a host name, or empty') }),
  path: storedText(msg('Path'), limits.address).refine(
    (path) => path.startsWith('/') && Buffer.byteLength(path) <= 1000,
    { error: () => t('must start with a slash, and have at most 1,000 bytes') },
  ),
  kind: z.enum(['article', 'page']),
  target: z.union([id, slug]),
});

const ownRedirect = redirectForm.extend({ id, from: redirect.shape.path });

const stoppedAddress = z.object({
  id,
  email: emailField(),
  reason: z.enum(stopReasons),
  detail: optionalText(msg('Reason'), 300),
  stoppedAt: time,
});

const commentReport = reportForm.extend({
  id,
  commentId: id,
  userId: id,
  at: time,
  settledAt: time.nullable(),
});

const measure = z
  .object({
    id,
    userId: id,
    kind: z.enum(measureKinds),
    reason: moderatorReason,
    endsAt: time.nullable(),
    moderatorId: id.nullable(),
    at: time,
  })
  .refine(({ kind, endsAt }) => (kind === 'paused') === (endsAt !== null), {
    error: () => t('endsAt must be set for a pause, and for nothing else'),
  });

const sponsor = sponsorFields.extend({ id, views: z.int().min(0), clicks: z.int().min(0) });

const comment = z.object({
  id,
  articleId: id,
  parentId: id.nullable(),
  answersId: id.nullable(),
  userId: id.nullable(),
  guestName: optionalText(msg('Name'), limits.name).nullable(),
  // An imported one may be longer than one that is written here.
  text: optionalText(msg('Comment'), limits.text),
  status: z.enum(commentStatuses),
  heldBecause: optionalText(msg('Reason'), limits.declineReason).nullable(),
  refusalReason: optionalText(msg('Reason'), limits.declineReason).nullable(),
  isPinned: z.boolean(),
  wasShown: z.boolean(),
  createdAt: time,
  editedAt: time.nullable(),
  likedBy: z.array(id),
});

const review = reviewForm.extend({
  id,
  userId: id,
  articleId: id.nullable(),
  title: optionalText(msg('Title'), limits.name),
  status: z.enum(['pending', 'approved', 'hidden']),
  updatedAt: time,
});

const reference = z
  .string()
  .regex(/^[\w-]{1,255}$/, { error: () => t('must be letters, digits and underscores') });
const currency = z.string().regex(/^[a-z]{3}$/, { error: () => t('must be a code like usd') });

const subscription = z.object({
  id,
  userId: id.nullable(),
  articleId: id.nullable(),
  offerId: id.nullable(),
  gateway: id,
  reference,
  customer: reference,
  purpose: z.enum(purposes),
  plan: storedText(msg('Plan'), limits.name),
  planLabel: optionalText(msg('Plan label'), limits.caption),
  amount: z.int().min(0).max(greatestAmount),
  quantity: count,
  currency,
  renews: rhythm,
  status: z.enum(subscriptionStatuses).exclude(['open']),
  isAdopted: z.boolean(),
  createdAt: time,
  startedAt: time.nullable(),
  trialEndsAt: time.nullable(),
  paidUntil: time.nullable(),
  graceEndsAt: time.nullable(),
  renewsAt: time.nullable(),
  remindedOf: time.nullable(),
  nextPlan: z.string().max(limits.name).nullable().default(null),
  nextPlanLabel: z.string().max(limits.name).nullable().default(null),
  nextAmount: z.int().min(0).nullable().default(null),
  movesAt: time.nullable().default(null),
  endsAt: time.nullable(),
  endedAt: time.nullable(),
});

const payment = z.object({
  id,
  userId: id.nullable(),
  articleId: id.nullable(),
  gateway: id,
  reference,
  plan: storedText(msg('Plan'), limits.name),
  planLabel: optionalText(msg('Plan label'), limits.name),
  minutes: count,
  amount: z.int().min(0).max(greatestAmount),
  refundedAmount: z.int().min(0).max(greatestAmount),
  currency,
  status: z.enum(['succeeded', 'canceled', 'refunded', 'disputed']),
  createdAt: time,
  settledAt: time.nullable(),
  /** The code that a pass was bought with. */
  offerId: id.optional(),
  /** These are left out for a pass. */
  purpose: z.enum(purposes).optional(),
  subscriptionId: id.optional(),
  invoice: z
    .object({
      reference,
      periodStartsAt: time,
      periodEndsAt: time,
      taxAmount: z.int().min(0).max(greatestAmount),
    })
    .optional(),
});

const pass = z
  .object({
    id,
    userId: id,
    paymentId: id.nullable(),
    subscriptionId: id.optional(),
    startsAt: time,
    endsAt: time,
    withdrawnAt: time.nullable(),
    plannedEndsAt: time.nullable(),
  })
  .refine(({ startsAt, endsAt }) => startsAt <= endsAt, { error: () => t('it ends before it starts') });

const offer = offerFields
  .omit({ priceOff: true })
  .extend({
    id,
    amountOff: z.int().min(1).max(greatestAmount).nullable(),
    currency,
    createdAt: time,
    withdrawnAt: time.nullable(),
  })
  .refine(
    ({ percentOff, amountOff, trialDays }) => [percentOff, amountOff, trialDays].filter(Boolean).length === 1,
    {
      error: () => t('it must have one of percentOff, amountOff and trialDays'),
    },
  );

const institution = institutionForm
  .omit({ lastDay: true })
  .extend({ id, endsAt: time.nullable(), createdAt: time });

const seat = z.object({ id, subscriptionId: id, userId: id, since: time });
const { amount } = payment.shape;
const owed = {
  publisherId: id.nullable(),
  publisherName: storedText(msg('Name'), limits.name).nullable(),
  authorId: id.nullable(),
  guestId: id.nullable().default(null),
};

const closedMonth = shareForm.extend({
  month: monthField,
  closedAt: time,
  reads: count,
  pools: z.array(pool.extend({ currency })),
  statements: z.array(
    z.object({
      id,
      ...owed,
      reads: count,
      shares: z.array(z.object({ amount: z.int().min(0), currency })),
      paidAt: time.nullable(),
    }),
  ),
  payments: z.array(z.object({ paymentId: id, kept: amount, net: amount })),
});

const fee = z.object({
  id,
  articleId: id.nullable(),
  title: storedText(msg('Title'), limits.title),
  ...owed,
  amount,
  currency,
  statementId: id.nullable(),
});

const payee = z.object({ publisherId: id, userId: id });

const paidRead = z.object({
  month: monthField,
  articleId: id,
  publisherId: id,
  authorId: id.nullable(),
  bylines,
  reads: count.min(1),
});

const importedPayer = z.object({
  userId: id,
  /** As the old site spelled it. */
  email: storedText(msg('Email'), limits.address),
  customer: reference.nullable(),
  isFromSubstack: z.boolean(),
  isOwnAccount: z.boolean(),
  finding: z.enum(['adopted', 'ready', ...Object.keys(obstacles)] as Finding[]).nullable(),
  amount: z.int().min(0).nullable(),
  currency: currency.nullable(),
  renews: rhythm.nullable(),
  hasFee: z.boolean(),
  hasSeveral: z.boolean(),
});

const freeRead = z.object({ userId: id, articleId: id, spentAt: time });

const mailList = listForm.extend({
  id: listIdField,
  slug: storedText('slug', limits.name),
  createdAt: time,
  updatedAt: time,
});

const membership = z.object({
  listId: listIdField,
  confirmedAt: time,
  source: z.enum(consentSources),
  detail: optionalText('detail', limits.title),
  movedFrom: listIdField.nullable(),
});

/** The first exports have a digest's `frequency` and no `lists`. */
const subscriber = digestForm
  .partial({ frequency: true })
  .extend({ confirmedAt: time, lists: z.array(membership).max(1000).optional() });

const leaver = z.object({ addressHash: z.string().regex(/^[\da-f]{64}$/), listId: listIdField });

const edition = editionContent.extend({
  id,
  listId: id,
  status: z.enum(editionStatuses),
  body: html.unwrap(),
  articleIds: z.array(id).max(editionLimits.stories),
  articleCount: count,
  sponsorId: id.nullable(),
  storyId: id.nullable(),
  day: z.iso.date().nullable(),
  wasForPayers: z.boolean(),
  createdBy: id.nullable(),
  ...{ createdAt: time, updatedAt: time, closesAt: time.nullable(), sendAt: time.nullable() },
  ...{ startedAt: time.nullable(), finishedAt: time.nullable() },
  ...{ sent: count, refused: count, dropped: count, bounced: count, complained: count },
  ...{ left: count, visits: count, sales: count },
});

const letter = declineForm.extend({
  id,
  userId: id,
  sent: letterForm,
  edited: letterEdit,
  sentAt: time,
  status: letterStatus,
  publishedAt: time.nullable(),
});

const saved = z.object({ userId: id, articleId: id, savedAt: time });

/** Each is a file, `NAME.jsonl`. A record names only records of the kinds before it, or a picture. */
export const recordSchemas = {
  users: user,
  pictures: pictureUpload,
  files: file,
  settings: site,
  publishers: publisher,
  guests: guest,
  articles: article,
  drafts: draft,
  pages: page,
  redirects: redirect,
  ownRedirects: ownRedirect,
  sponsors: sponsor,
  lists: mailList,
  comments: comment,
  storySwitches: storySwitches.extend({ storyId: id }),
  stoppedAddresses: stoppedAddress,
  fronts: front,
  reviews: review,
  subscriptions: subscription,
  payments: payment,
  passes: pass,
  offers: offer,
  statements: closedMonth,
  fees: fee,
  payees: payee,
  subscribers: subscriber,
  leavers: leaver,
  editions: edition,
  savedArticles: saved,
  letters: letter,
  institutions: institution,
  seats: seat,
  paidReads: paidRead,
  payers: importedPayer,
  commentReports: commentReport,
  measures: measure,
  freeReads: freeRead,
} satisfies Record<ExportFile, z.ZodType>;

export type Kind = keyof typeof recordSchemas;
export type Records = { [Name in Kind]: z.output<(typeof recordSchemas)[Name]> };

export const kinds = Object.keys(recordSchemas) as Kind[];
