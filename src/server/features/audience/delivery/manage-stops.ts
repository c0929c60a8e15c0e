import type { Page } from '#contract/call.ts';
import type { StoppedAddress } from '#contract/calls/delivery.ts';
import type { Paging } from '#contract/fields.ts';
import { t } from '#contract/messages.ts';
import type { Act } from '#server/platform/act.ts';
import { contains, readPage } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { conflict, notFound } from '#server/platform/http/problem.ts';

export function listStops(
  db: Database,
  { search = '', ...paging }: Paging & { search?: string },
): Promise<Page<StoppedAddress>> {
  const stops = db
    .selectFrom('stoppedAddresses')
    .select(['id as _id', 'email', 'reason', 'detail', 'stoppedAt'])
    .where(contains('email', search.toLowerCase()))
    .orderBy('stoppedAt', 'desc')
    .orderBy('id', 'desc');
  return readPage(stops, paging);
}

export function liftStop(db: Database, id: string, act: Act): Promise<void> {
  return inTransaction(db, async (tx) => {
    const stop = await tx
      .deleteFrom('stoppedAddresses')
      .where('id', '=', id)
      .returning('reason')
      .executeTakeFirst();
    if (!stop) throw notFound('stoppedAddress');
    if (stop.reason === 'complained')
      throw conflict(t('This reader marked a letter as spam. Only they can undo that, by signing up again.'));
    await record(tx, act, 'address.resumed', id);
  });
}
