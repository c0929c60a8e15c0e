import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { OwnSubscription } from '#contract/calls/subscriptions.ts';
import type { Purpose } from '#contract/subscriptions.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';

export type SubscriptionRow = Selectable<Tables['subscriptions']>;

export function subscriptionById(db: Database, id: string): Promise<SubscriptionRow> {
  return db.selectFrom('subscriptions').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

export function findAtGateway(db: Database, gatewayId: string): Promise<SubscriptionRow | undefined> {
  return db.selectFrom('subscriptions').selectAll().where('gatewayId', '=', gatewayId).executeTakeFirst();
}

/** There is at most one. It may still be at its checkout. */
export function findUnended(
  db: Database,
  userId: string,
  purpose: Purpose,
): Promise<SubscriptionRow | undefined> {
  return newestFirst(db, userId, purpose).where('endedAt', 'is', null).executeTakeFirst();
}

export function findLastStarted(
  db: Database,
  userId: string,
  purpose: Purpose,
): Promise<SubscriptionRow | undefined> {
  return newestFirst(db, userId, purpose).where('startedAt', 'is not', null).executeTakeFirst();
}

export async function findPresentOrLast(
  db: Database,
  userId: string,
  purpose: Purpose,
): Promise<SubscriptionRow | undefined> {
  return (await findUnended(db, userId, purpose)) ?? findLastStarted(db, userId, purpose);
}

export async function readOwnSubscription(
  db: Database,
  userId: string,
  purpose: Purpose,
): Promise<OwnSubscription> {
  const row = await findPresentOrLast(db, userId, purpose);
  return row ? { ...row, _id: row.id } : { status: 'none', renewsAt: null, endsAt: null };
}

function newestFirst(
  db: Database,
  userId: string,
  purpose: Purpose,
): SelectQueryBuilder<Tables, 'subscriptions', SubscriptionRow> {
  return db
    .selectFrom('subscriptions')
    .selectAll()
    .where((eb) => eb.and({ userId, purpose }))
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc');
}
