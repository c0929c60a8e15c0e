import type { Group, HeldSeat } from '#contract/calls/groups.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Platform } from '#server/platform/platform.ts';
import { groupBoughtBy, isPaid } from './group-rows.ts';
import { invitationPath } from './invitation-token.ts';

export async function readOwnGroup(
  { db, secret }: Platform,
  buyerId: string,
  now: Date,
): Promise<Group | null> {
  const group = await groupBoughtBy(db, buyerId);
  if (!group) return null;
  const seats = await db
    .selectFrom('seats')
    .leftJoin('users', 'users.id', 'seats.userId')
    .select(['seats.id as _id', 'name', 'since'])
    .select(({ fn }) => fn<string>('coalesce', ['email', 'invitedEmail']).as('email'))
    .where('subscriptionId', '=', group.id)
    .orderBy('seats.id')
    .execute();
  const link = await db
    .selectFrom('groupLinks')
    .select('id')
    .where('subscriptionId', '=', group.id)
    .executeTakeFirst();
  return {
    size: group.size,
    free: Math.max(0, group.size - 1 - seats.length),
    isPaid: await isPaid(db, group.id, now),
    path: link ? invitationPath(secret, link.id) : null,
    seats,
  };
}

/** A seat in a group that has ended is left out, once its paid time is over. */
export async function seatsHeldBy(db: Database, userId: string, now: Date): Promise<HeldSeat[]> {
  const rows = await db
    .selectFrom('seats')
    .innerJoin('subscriptions', 'subscriptions.id', 'seats.subscriptionId')
    .innerJoin('users as buyers', 'buyers.id', 'subscriptions.userId')
    .select(['seats.id as _id', 'buyers.name as buyerName', 'subscriptionId', 'endedAt'])
    .where('seats.userId', '=', userId)
    .orderBy('seats.id')
    .execute();
  const held = [];
  for (const { subscriptionId, endedAt, ...seat } of rows) {
    const isGroupPaid = await isPaid(db, subscriptionId, now);
    if (isGroupPaid || !endedAt) held.push({ ...seat, isPaid: isGroupPaid });
  }
  return held;
}
