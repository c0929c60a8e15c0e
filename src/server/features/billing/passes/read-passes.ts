import type { Page } from '#contract/call.ts';
import type { HeldPass } from '#contract/calls/payments.ts';
import type { Paging } from '#contract/fields.ts';
import { mapPage, readPage } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';

export async function listPasses(
  db: Database,
  userId: string,
  paging: Paging,
  now: Date,
): Promise<Page<HeldPass>> {
  const ofUser = db
    .selectFrom('passes')
    .selectAll()
    .where('userId', '=', userId)
    // A trial or a grace shows on its subscription.
    .where((eb) => eb('subscriptionId', 'is', null).or('paymentId', 'is not', null));
  const page = await readPage(ofUser.orderBy('startsAt', 'desc').orderBy('id', 'desc'), paging);
  const paymentIds = page.items.flatMap(({ paymentId }) => paymentId ?? []);
  const sales = db.selectFrom('payments').select(['id as _id', 'status', 'planLabel', 'amount', 'currency']);
  const payments = paymentIds.length > 0 ? await sales.where('id', 'in', paymentIds).execute() : [];

  return mapPage(page, (pass) => ({
    _id: pass.id,
    state: stateOf(pass, now.toISOString()),
    startsAt: pass.startsAt,
    endsAt: pass.endsAt,
    payment: payments.find(({ _id }) => _id === pass.paymentId) ?? null,
  }));
}

export function stateOf({ startsAt, endsAt, withdrawnAt }: Tables['passes'], now: string): HeldPass['state'] {
  if (withdrawnAt) return 'withdrawn';
  if (endsAt <= now) return 'ended';
  return startsAt > now ? 'upcoming' : 'running';
}
