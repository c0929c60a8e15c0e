import { day, instantAfter } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { SiteEvent } from '#server/platform/events.ts';

/** Longer than any trial, whose first payment is the sale. */
const longestCheckoutMs = 400 * day;

export async function countFor(db: Database, editionId: string, what: 'visits' | 'sales'): Promise<void> {
  await db
    .updateTable('editions')
    .set((eb) => ({ [what]: eb(what, '+', 1) }))
    .where('id', '=', editionId)
    .where('startedAt', 'is not', null)
    .execute();
}

/** A checkout names its edition only until it is paid. Then only the total is kept, so nothing says who bought. */
export async function countSale(tx: Database, event: SiteEvent): Promise<void> {
  const { subjectId: checkoutId, act } = event;
  if (event.name === 'checkout.openedFromEdition') {
    const edition = await tx
      .selectFrom('editions')
      .select('id')
      .where('id', '=', event.editionId)
      .executeTakeFirst();
    await tx
      .deleteFrom('editionCheckouts')
      .where('openedAt', '<', instantAfter(act.at, -longestCheckoutMs))
      .execute();
    if (edition)
      await tx
        .insertInto('editionCheckouts')
        .values({ checkoutId, editionId: edition.id, openedAt: act.at.toISOString() })
        .execute();
    return;
  }
  if (event.name === 'subscription.paid') {
    const paid = tx
      .selectFrom('payments')
      .select('id')
      .where('id', '=', event.paymentId)
      .where('amount', '>', 0);
    if (!(await paid.executeTakeFirst())) return;
  } else if (event.name !== 'pass.bought') return;
  const sale = await tx
    .deleteFrom('editionCheckouts')
    .where('checkoutId', '=', checkoutId)
    .returning('editionId')
    .executeTakeFirst();
  if (sale) await countFor(tx, sale.editionId, 'sales');
}
