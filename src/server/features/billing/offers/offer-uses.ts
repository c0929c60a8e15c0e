import type { Selectable } from 'kysely';
import { countRows } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';

export type OfferRow = Selectable<Tables['offers']>;

export interface Uses {
  made: number;
  /** By checkouts that are under way. */
  held: number;
}

/**
 * A use is a payment or subscription that names the offer. There is no counter to keep in step, so a
 * checkout gives its use back simply by lapsing.
 */
export async function usesOf(db: Database, offer: OfferRow, userId?: string): Promise<Uses> {
  const wanted = { offerId: offer.id, ...(userId && { userId }) };
  const payments = db.selectFrom('payments').where((eb) => eb.and(wanted));
  const subscriptions = db.selectFrom('subscriptions').where((eb) => eb.and(wanted));
  // Held ones first: one that is paid between the counts is then counted twice, and never missed.
  const held =
    (await countRows(payments.where('status', '=', 'open').where('checkAt', 'is not', null))) +
    (await countRows(subscriptions.where('startedAt', 'is', null).where('endedAt', 'is', null)));
  const made =
    (await countRows(payments.where('settledAt', 'is not', null))) +
    (await countRows(subscriptions.where('startedAt', 'is not', null)));
  return { made, held };
}

export async function hasHadTrial(db: Database, userId: string): Promise<boolean> {
  const trials = db
    .selectFrom('subscriptions')
    .where('userId', '=', userId)
    .where('trialEndsAt', 'is not', null)
    .where('startedAt', 'is not', null);
  return (await countRows(trials)) > 0;
}
