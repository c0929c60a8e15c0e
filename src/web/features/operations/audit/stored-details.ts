import type { AuditAction } from '#contract/events.ts';
import { msg, t } from '#contract/messages.ts';
import { formatMoney } from '#contract/money.ts';
import { nameOfMonth } from '#contract/months.ts';
import { type LengthUnit, minutesOf, periodAsTitle } from '#contract/pass-length.ts';

type Rewording = [stored: RegExp, word: (whole: string, first: string, second: string) => string];

const roleChange = msg(
  'From {from, select, reader {reader} moderator {moderator} reporter {reporter} editor {editor} admin {admin} other {{from}}} to {to, select, reader {reader} moderator {moderator} reporter {reporter} editor {editor} admin {admin} other {{to}}}',
);
const schedule = msg(
  'At {time}, the weekly one on {weekday, select, Monday {Monday} Tuesday {Tuesday} Wednesday {Wednesday} Thursday {Thursday} Friday {Friday} Saturday {Saturday} other {Sunday}}',
);

const version: Rewording[] = [[/^Version (\d+)$/, (_, number) => t('Version {number}', { number })]];
const month: Rewording[] = [[/^\d{4}-\d\d$/, (stored) => nameOfMonth(stored)]];
const money: Rewording[] = [
  [/^(\d+) ([a-z]{3})$/, (_, amount, currency) => formatMoney({ amount: Number(amount), currency })],
];
const share = msg('{percent}% among {among, select, authors {authors} other {publishers}}');

/** The trail stores its details in English, and entries are never rewritten, so they are worded when shown. */
const rewordings: Partial<Record<AuditAction, Rewording[]>> = {
  'article.approved': version,
  'article.republished': version,
  'article.published': version,
  'article.publishedDirectly': version,
  'user.roleChanged': [[/^From (\w+) to (\w+)$/, (_, from, to) => t(roleChange, { from, to })]],
  'user.emailChanged': [[/^From (\S+) to (\S+)$/, (_, from, to) => t('From {from} to {to}', { from, to })]],
  'user.passwordReset': [[/^by mailed link$/, () => t('by mailed link')]],
  'pass.given': [[/^(\d+) (Minute|Hour|Day)s?$/, (_, length, unit) => periodFrom(length, unit)]],
  'pass.givenToMany': [[/(\d+) (Minute|Hour|Day)s?$/, (_, length, unit) => periodFrom(length, unit)]],
  'site.payersAdopted': [[/^Subscriptions: (\d+)$/, (_, count) => t('Subscriptions: {count}', { count })]],
  'plans.changed': [
    [
      /\bfor (\d+) (Minute|Hour|Day)s?(?=; |$)/g,
      (_, length, unit) => t('for {period}', { period: periodFrom(length, unit) }),
    ],
    [/\bfor 1 Month(?=; |$)/g, () => t('for 1 Month')],
    [/\bfor 1 Year(?=; |$)/g, () => t('for 1 Year')],
  ],
  'share.changed': [[/^(\d+)% among (\w+)$/, (_, percent, among) => t(share, { percent, among })]],
  'statement.closed': month,
  'statement.paid': month,
  'statement.unpaid': month,
  'fee.agreed': money,
  'fee.withdrawn': money,
  'tag.renamed': [[/^From “(.*)” to “(.*)”$/, (_, from, to) => t('From “{from}” to “{to}”', { from, to })]],
  'tag.moved': [[/^To place (\d+)$/, (_, place) => t('To place {place}', { place })]],
  'digest.rescheduled': [
    [/^At (\S+), the weekly one on (\w+)$/, (_, time, weekday) => t(schedule, { time, weekday })],
    [/^Switched off$/, () => t('Switched off')],
  ],
};

export function wordStoredDetail(action: string, detail: string): string {
  const known = rewordings[action as AuditAction] ?? [];
  return known.reduce((text, [stored, word]) => text.replace(stored, word), detail);
}

function periodFrom(length: string, unit: string): string {
  return periodAsTitle(minutesOf({ length: Number(length), unit: unit.toLowerCase() as LengthUnit }));
}
