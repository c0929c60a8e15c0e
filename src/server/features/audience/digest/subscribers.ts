import { digestForm, type Subscription } from '#contract/calls/digest.ts';
import type { Frequency } from '#contract/digest.ts';
import { isWholeToken } from '#contract/link-token.ts';
import { t } from '#contract/messages.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { invalidField, invalidFields, notFound } from '#server/platform/http/problem.ts';
import { newId } from '#server/platform/ids.ts';
import { newToken } from '#server/platform/tokens.ts';

/**
 * For an address whose owner has agreed, here or on a site that is imported. It sends no mail, and leaves
 * a subscriber's own choice alone. False if the address was subscribed already.
 */
export async function addConfirmedSubscriber(
  tx: Database,
  subscription: Subscription,
  now: Date,
): Promise<boolean> {
  const { data, error } = digestForm.safeParse(subscription);
  if (error) throw invalidFields(error.issues, 'subscription');
  const added = await tx
    .insertInto('digestSubscribers')
    .values({ id: newId(), ...data, token: newToken(), confirmedAt: now.toISOString() })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  return added !== undefined;
}

/** Removes the subscription, the letters still owed to it and any open confirmation link. */
export async function forgetAddress(tx: Database, address: string): Promise<void> {
  const email = address.trim().toLowerCase();
  await tx.deleteFrom('digestRequests').where('email', '=', email).execute();
  await tx.deleteFrom('digestSubscribers').where('email', '=', email).execute();
}

export function subscriptionOf(db: Database, token: string): Promise<Subscription | undefined> {
  return db
    .selectFrom('digestSubscribers')
    .select(['email', 'frequency'])
    .where('token', '=', token)
    .executeTakeFirst();
}

export async function unsubscribe(db: Database, token: string): Promise<void> {
  const subscription = await subscriptionOf(db, token);
  if (subscription) await forgetAddress(db, subscription.email);
  else if (!isWholeToken(token))
    throw invalidField('token', t('This link is incomplete, so nobody has been unsubscribed.'));
}

export async function changeFrequency(db: Database, token: string, frequency: Frequency): Promise<void> {
  const { numUpdatedRows } = await db
    .updateTable('digestSubscribers')
    .set({ frequency })
    .where('token', '=', token)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) throw notFound('subscription');
}
