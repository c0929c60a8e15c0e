import { t } from '#contract/messages.ts';
import { findUnended } from '#server/features/billing/subscriptions/read-subscription.ts';
import type { Records } from '#server/features/operations/export/records.ts';
import { BadItem } from '../run.ts';
import { type Arrival, exists, flag, isRepeated, optionalId, type Plan, requiredId } from './arrival.ts';

/** With the same Stripe account, it goes on renewing here. */
export async function planSubscription(
  { reference: gatewayId, customer: customerId, ...subscription }: Records['subscriptions'],
  arrival: Arrival,
): Promise<Plan | undefined> {
  const { db, ids, claims, act } = arrival;
  const { id, purpose, endedAt } = subscription;
  if (ids.subscriptions.has(id)) return undefined;
  const same = db
    .selectFrom('subscriptions')
    .select('id')
    .where((eb) => eb.or({ id, gatewayId }));
  const known = (await same.executeTakeFirst())?.id ?? claims.get(gatewayId);
  if (known) {
    ids.subscriptions.set(id, known);
    return undefined;
  }

  // One that runs without a reader would be ended at the gateway.
  const userId = endedAt
    ? optionalId(arrival, 'users', subscription.userId)
    : subscription.userId && requiredId(arrival, 'users', subscription.userId);
  if (
    userId &&
    !endedAt &&
    (isRepeated(arrival, `${userId} ${purpose}`) || (await findUnended(db, userId, purpose)))
  ) {
    throw new BadItem(t('its reader has another subscription'));
  }
  ids.subscriptions.set(id, id);
  claims.set(gatewayId, id);
  const row = {
    ...{ ...subscription, gatewayId, customerId, userId },
    articleId: optionalId(arrival, 'articles', subscription.articleId),
    isAdopted: flag(subscription.isAdopted),
    checkAt: endedAt ? null : act.at.toISOString(),
  };
  return { write: (tx) => tx.insertInto('subscriptions').values(row).execute() };
}

export async function planPayer(
  { customer: customerId, ...payer }: Records['payers'],
  arrival: Arrival,
): Promise<Plan | undefined> {
  const { db } = arrival;
  const userId = requiredId(arrival, 'users', payer.userId);
  const same = db.selectFrom('importedPayers').select('userId').where('userId', '=', userId);
  if (isRepeated(arrival, userId) || (await exists(same))) return undefined;
  const adopted = db
    .selectFrom('subscriptions')
    .select('id')
    .where((eb) => eb.and({ userId, isAdopted: 1 }));
  // If the subscription did not come in, adoption must ask about them anew.
  const isLost = payer.finding === 'adopted' && !(await exists(adopted));
  const row = {
    ...{ ...payer, userId, customerId },
    finding: isLost ? null : payer.finding,
    isFromSubstack: flag(payer.isFromSubstack),
    isOwnAccount: flag(payer.isOwnAccount),
    hasFee: flag(payer.hasFee),
    hasSeveral: flag(payer.hasSeveral),
  };
  return { write: (tx) => tx.insertInto('importedPayers').values(row).execute() };
}
