import type { Selectable } from 'kysely';
import type { OwnSubscription } from '#contract/calls/subscriptions.ts';
import type { Purpose } from '#contract/subscriptions.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';

export type SubscriptionRow = Selectable<Tables['subscriptions']>;

export function subscriptionById(db: Database, id: string): Promise<SubscriptionRow> {
  return db.selectFrom('subscriptions').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

/** There is at most one. It may still be at its checkout. */
export function findUnended(
  db: Database,
  userId: string,
  purpose: Purpose,
): Promise<SubscriptionRow | undefined> {
  return db
    .selectFrom('subscriptions')
    .selectAll()
    .where((eb) => eb.and({ userId, purpose }))
    .where('endedAt', 'is', null)
    .executeTakeFirst();
}

export function findLastStarted(
  db: Database,
  userId: string,
  purpose: Purpose,
): Promise<SubscriptionRow | undefined> {
  return db
    .selectFrom('subscriptions')
    .selectAll()
    .where((eb) => eb.and({ userId, purpose }))
    .where('startedAt', 'is not', null)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .executeTakeFirst();
}

export async function readOwnSubscription(
  db: Database,
  userId: string,
  purpose: Purpose,
): Promise<OwnSubscription> {
  const row = (await findUnended(db, userId, purpose)) ?? (await findLastStarted(db, userId, purpose));
  return row ? { ...row, _id: row.id } : { status: 'none', renewsAt: null, endsAt: null };
}
