import { currentLanguage } from '#contract/language.ts';
import { localName } from '#contract/local-name.ts';
import { msg, t } from '#contract/messages.ts';
import { formatMoney, type Money } from '#contract/money.ts';
import { priceInWords } from '#contract/rhythms.ts';
import { managedAt } from '#contract/subscriptions.ts';
import type { Letter } from '#server/features/base/mail/letter.ts';
import { queueMail } from '#server/features/base/mail/queue-mail.ts';
import { inLanguageOfReader } from '#server/features/base/mail/readers-language.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { SubscriptionRow } from './read-subscription.ts';
import type { Period } from './standing.ts';

type Row = NonNullable<Letter['rows']>[number];
type Draft = Omit<Letter, 'to'> & { dates?: { label: string; at: string | null }[] };

const ofSubscription = {
  renews: msg('A subscription renews by itself until you cancel it, which you can do in your account.'),
  failed: msg('Your subscription could not be renewed'),
  checkCard: msg('Please check your card, or give another, to keep your subscription.'),
  willEnd: msg('Your subscription will not renew'),
  canceled: msg('Your subscription is canceled'),
  ended: msg('Your subscription has ended'),
  thanks: msg('Thank you for subscribing'),
  manage: msg('Manage your subscription'),
};

const ofSupport: typeof ofSubscription = {
  renews: msg('Your support is paid each month until you cancel it, which you can do at any time.'),
  failed: msg('Your monthly support could not be paid'),
  checkCard: msg('Please check your card, or give another, to go on supporting the paper.'),
  willEnd: msg('Your monthly support will not renew'),
  canceled: msg('Your monthly support is canceled'),
  ended: msg('Your monthly support has ended'),
  thanks: msg('Thank you for your support'),
  manage: msg('Manage your support'),
};

function say({ purpose }: Pick<SubscriptionRow, 'purpose'>, line: keyof typeof ofSubscription): string {
  return t((purpose === 'support' ? ofSupport : ofSubscription)[line]);
}

export function mailInvoiceReceipt(
  tx: Database,
  subscription: SubscriptionRow,
  payment: Money & { id: string; intentId: string; taxAmount: number },
  period: Period,
  now: Date,
): Promise<void> {
  const tax = (): Row => ({
    label: t('Of which tax'),
    value: formatMoney({ ...payment, amount: payment.taxAmount }),
  });
  return send(tx, subscription, now, () => ({
    subject: t('Your receipt for {planLabel}', { planLabel: localName(subscription.planLabel) }),
    heading: t('Thank you for your payment'),
    paragraphs: [say(subscription, 'renews')],
    rows: [
      { label: t('Amount paid'), value: formatMoney(payment) },
      ...(payment.taxAmount > 0 ? [tax()] : []),
      { label: t('Transaction id'), value: payment.intentId },
    ],
    dates: [
      { label: t('Paid from'), at: period.startsAt },
      { label: t('Paid until'), at: period.endsAt },
    ],
    button: { label: t('View your receipt'), path: `/receipts/${payment.id}` },
  }));
}

export function mailTrialStart(tx: Database, subscription: SubscriptionRow, now: Date): Promise<void> {
  return send(tx, subscription, now, () => ({
    subject: t('Your free trial has begun'),
    heading: t('Welcome'),
    paragraphs: [t('Your card is charged when the trial ends. Cancel before then, and you pay nothing.')],
    rows: [priceRow(subscription)],
    dates: [{ label: t('Trial ends'), at: subscription.trialEndsAt }],
  }));
}

export function mailReminder(tx: Database, subscription: SubscriptionRow, now: Date): Promise<void> {
  const isTrial = subscription.status === 'trialing';
  return send(tx, subscription, now, () => ({
    subject: isTrial ? t('Your free trial ends soon') : t('Your yearly subscription renews soon'),
    heading: t('A payment is coming up'),
    paragraphs: [
      isTrial
        ? t('Your card is charged when the trial ends. Cancel before then, and you pay nothing.')
        : t(
            'To go on for another year, you need do nothing. If you would rather not, cancel before it renews.',
          ),
    ],
    rows: [priceRow(subscription)],
    dates: [{ label: isTrial ? t('Trial ends') : t('Renews'), at: subscription.renewsAt }],
  }));
}

export function mailFailedRenewal(tx: Database, subscription: SubscriptionRow, now: Date): Promise<void> {
  const { purpose, graceEndsAt } = subscription;
  const isReading = purpose !== 'support' && (graceEndsAt ?? '') > now.toISOString();
  return send(tx, subscription, now, () => ({
    subject: say(subscription, 'failed'),
    heading: t('The payment did not go through'),
    paragraphs: [say(subscription, 'checkCard')],
    dates: isReading ? [{ label: t('You can read until'), at: graceEndsAt }] : [],
    button: { label: t('Change your card'), path: managedAt[purpose] },
  }));
}

export async function mailCancellation(
  tx: Database,
  subscription: SubscriptionRow,
  now: Date,
): Promise<void> {
  const users = tx.selectFrom('users').select('isSuspended');
  const reader = await users.where('id', '=', subscription.userId).executeTakeFirst();
  return send(tx, subscription, now, () => ({
    subject: say(subscription, 'willEnd'),
    heading: say(subscription, 'canceled'),
    paragraphs: [
      reader?.isSuspended
        ? t('Your account is suspended, so you will not be charged again.')
        : t('It runs until the date below. If you change your mind before then, you can resume it.'),
    ],
    ...(reader?.isSuspended ? { button: undefined } : {}),
    dates: [{ label: t('Ends'), at: subscription.endsAt }],
  }));
}

export function mailEnd(tx: Database, subscription: SubscriptionRow, now: Date): Promise<void> {
  return send(tx, subscription, now, () => ({
    subject: say(subscription, 'ended'),
    heading: say(subscription, 'thanks'),
    paragraphs: [t('Your card will not be charged for it again. You are welcome back at any time.')],
    button: { label: t('View your account'), path: managedAt[subscription.purpose] },
  }));
}

function priceRow({ amount, quantity, currency, renews }: SubscriptionRow): Row {
  return {
    label: t('Price before any discount or tax'),
    value: priceInWords({ amount: amount * quantity, currency, renews }),
  };
}

async function send(
  tx: Database,
  subscription: SubscriptionRow,
  now: Date,
  write: () => Draft,
): Promise<void> {
  const { userId: id } = subscription;
  if (id) await inLanguageOfReader(tx, { id }, () => queue(tx, subscription, now, write()));
}

async function queue(
  tx: Database,
  { userId, planLabel, purpose }: SubscriptionRow,
  now: Date,
  { dates = [], rows = [], ...letter }: Draft,
): Promise<void> {
  const reader = await tx.selectFrom('users').select('email').where('id', '=', userId).executeTakeFirst();
  if (!reader) return;
  const { timeZone } = await readSettings(tx);
  const format = new Intl.DateTimeFormat(currentLanguage().tag, {
    timeZone,
    dateStyle: 'long',
    timeStyle: 'long',
  });
  const dated = dates.flatMap(({ label, at }) => (at ? { label, value: format.format(new Date(at)) } : []));
  const button = { label: say({ purpose }, 'manage'), path: managedAt[purpose] };
  const allRows = [{ label: t('Plan'), value: localName(planLabel) }, ...rows, ...dated];
  await queueMail(tx, { button, ...letter, to: reader.email, rows: allRows }, now);
}
