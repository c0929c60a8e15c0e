import type { Answer } from '#contract/api.ts';
import type { Pledge } from '#contract/calls/support.ts';
import { t } from '#contract/messages.ts';
import { amountFault, amountOf, type Money } from '#contract/money.ts';
import { currencyOf } from '#contract/plans.ts';
import { managedAt } from '#contract/subscriptions.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import type { PaymentGateway } from '#server/features/billing/passes/gateway.ts';
import { openPayment } from '#server/features/billing/passes/start-payment.ts';
import { startSubscription } from '#server/features/billing/subscriptions/start-subscription.ts';
import type { Act } from '#server/platform/act.ts';
import { conflict, invalidField, Problem } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import { keepAnswer } from '#server/platform/idempotency.ts';
import type { Platform } from '#server/platform/platform.ts';

type Giver = Pick<Account, 'id' | 'email'>;

/** The one sum that a client names, since it buys nothing. */
export async function giveSupport(
  platform: Platform,
  gateway: PaymentGateway | undefined,
  giver: Giver,
  { price, renews, from }: Pledge,
  act: Act,
): Promise<Answer<'POST /support'>> {
  const { support, plans } = await readSettings(platform.db);
  if (!gateway || !support.isOn)
    throw conflict(t('This paper is not asking for support at present.'), 'not-on-sale');
  const currency = currencyOf(plans);
  const fault = amountFault(price, currency);
  if (fault) throw invalidField('price', fault);
  const money = { amount: amountOf(price, currency), currency };
  if (renews) return giveMonthly(platform, gateway, giver, money, from, act);

  const sale = { ...money, userId: giver.id, from, plan: 'support', planLabel: t('Support'), minutes: 0 };
  return openPayment(platform.db, gateway, { ...sale, purpose: 'support' }, act, (tx, opened) =>
    keepAnswer(tx, act, 'POST /support', opened),
  );
}

async function giveMonthly(
  platform: Platform,
  gateway: PaymentGateway,
  giver: Giver,
  money: Money,
  from: string | undefined,
  act: Act,
): Promise<Answer<'POST /support'>> {
  const terms = { ...money, from, plan: 'support', planLabel: t('Monthly support') };
  const pathWith = (named: Record<string, string>): string =>
    `${managedAt.support}?${new URLSearchParams({ ...named, ...(from && { from }) }).toString()}`;
  const paths = { donePath: pathWith({ checkout: 'done' }), backPath: pathWith({ renews: 'month' }) };
  try {
    return await startSubscription(
      platform,
      gateway,
      giver,
      { ...terms, purpose: 'support', renews: 'month' },
      act,
      paths,
    );
  } catch (error) {
    if (!(error instanceof Problem) || error.particulars.code !== 'already-subscribed') throw error;
    throw conflict(t('You give every month already. Thank you.'), 'already-subscribed');
  }
}
