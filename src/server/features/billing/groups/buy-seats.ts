import type { GroupOrder } from '#contract/calls/groups.ts';
import type { StartedSubscription } from '#contract/calls/subscriptions.ts';
import { t } from '#contract/messages.ts';
import { greatestAmount } from '#contract/money.ts';
import type { Renewal } from '#contract/plans.ts';
import type { PaymentGateway } from '#server/features/billing/passes/gateway.ts';
import { changeSubscription } from '#server/features/billing/subscriptions/change-subscription.ts';
import { findUnended } from '#server/features/billing/subscriptions/read-subscription.ts';
import { startSubscription } from '#server/features/billing/subscriptions/start-subscription.ts';
import { termsFor } from '#server/features/billing/subscriptions/terms.ts';
import type { Act } from '#server/platform/act.ts';
import { conflict, invalidField, notFound } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';
import { readGroupPlans } from './group-plans.ts';
import { countTakenSeats } from './group-rows.ts';

/** Each seat costs the plan's list price. A plan's trial is for one reader, and does not apply. */
export async function buySeats(
  platform: Platform,
  gateway: PaymentGateway,
  buyer: Account,
  { plan, seats }: GroupOrder,
  act: Act,
): Promise<StartedSubscription> {
  if (!(await readGroupPlans(platform.db)).some(({ value }) => value === plan))
    throw invalidField('plan', t('This plan is not offered to groups. Please choose another.'));
  const { planLabel, amount, currency, renews } = await termsFor(platform, buyer, { plan });
  checkTotal(amount, seats);
  const price = { plan, planLabel, amount, currency, renews, quantity: seats };
  return startSubscription(platform, gateway, buyer, { purpose: 'group', ...price }, act);
}

/** At the price that the group began with. False when it has that many already. */
export async function resizeGroup(
  platform: Platform,
  gateway: PaymentGateway,
  buyerId: string,
  seats: number,
  act: Act,
): Promise<boolean> {
  const subscription = await findUnended(platform.db, buyerId, 'group');
  if (!subscription?.startedAt) throw notFound('group');
  const { id, plan, planLabel, amount, currency, renews, quantity, endsAt } = subscription;
  if (seats === quantity) return false;
  if (endsAt) throw conflict(t('The subscription is set to end. Resume it before you change its seats.'));
  const taken = await countTakenSeats(platform.db, id);
  if (seats < taken)
    throw invalidField(
      'seats',
      t('{taken} seats are taken. Free some before you go below that', { taken }),
      409,
    );
  checkTotal(amount, seats);
  // No group is adopted, so it renews as a plan does.
  const price = { plan, planLabel, amount, currency, renews: renews as Renewal, quantity: seats };
  await changeSubscription(platform, gateway, subscription, price, act);
  return true;
}

function checkTotal(amount: number, seats: number): void {
  const most = Math.floor(greatestAmount / amount);
  if (seats > most)
    throw invalidField('seats', t('One payment can cover at most {most} seats of this plan', { most }));
}
