import { day, hour, instantAfter, minute } from '#server/platform/clock.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { type JobHandler, recurringJob } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';
import { type PaymentGateway, UnknownIntent } from './gateway.ts';
import { settleIfOurs, settlePayment } from './settle-payment.ts';

/** Keeps a run well inside its lease. What is left over is first in line two minutes later. */
const paymentsPerRun = 200;
const longestWaitMs = 6 * hour;
const abandonedAfterMs = 7 * day;
/** The gateway dates refunds by its own clock, so each search reaches back into the one before. */
const overlapMs = hour;
const searchedUntil = 'reversals-searched-until';

/** Settles what no claim and no webhook reported. Its place is kept in the database, so downtime loses nothing. */
export function reconciliation(platform: Platform, gateway: PaymentGateway | undefined): JobHandler {
  return recurringJob('reconcile-payments', 2 * minute, async () => {
    if (!gateway) return;
    await checkUndecided(platform, gateway);
    await findReversals(platform, gateway);
  });
}

/** Open and disputed payments. The older one is, the less often it is asked about. */
async function checkUndecided(platform: Platform, gateway: PaymentGateway): Promise<void> {
  const { db, clock } = platform;
  const now = clock.now();
  const due = await db
    .selectFrom('payments')
    .select(['id', 'intentId', 'createdAt'])
    .where('gateway', '=', gateway.name)
    .where('checkAt', '<=', now.toISOString())
    .orderBy('checkAt')
    .limit(paymentsPerRun)
    .execute();

  for (const { id, intentId, createdAt } of due) {
    const ageMs = now.getTime() - Date.parse(createdAt);
    let checkAt: string | null = instantAfter(now, Math.min(ageMs, longestWaitMs));
    try {
      const { status, dispute } = await settlePayment(platform, gateway, intentId);
      if (dispute === 'lost') checkAt = null;
      if (ageMs > abandonedAfterMs && status.startsWith('requires_')) {
        await gateway.cancelIntent(intentId);
        await settlePayment(platform, gateway, intentId);
      }
    } catch (error) {
      // An outage ends the run, but trouble with one payment must not hold up the others.
      if (error instanceof Problem && error.status === 503) throw error;
      if (error instanceof UnknownIntent && ageMs > abandonedAfterMs) checkAt = null;
      platform.log.warn({ err: error, payment: id }, 'A payment could not be checked');
    }
    await db
      .updateTable('payments')
      .set({ checkAt })
      .where('id', '=', id)
      .where('status', 'in', ['open', 'disputed'])
      .execute();
  }
}

async function findReversals(platform: Platform, gateway: PaymentGateway): Promise<void> {
  const { db, clock } = platform;
  const value = clock.now().toISOString();
  const since = await searchStart(platform, gateway);
  if (!since) return;
  for await (const intentId of gateway.reversedSince(new Date(instantAfter(since, -overlapMs)))) {
    await settleIfOurs(platform, gateway, intentId);
  }
  await db
    .insertInto('installation')
    .values({ name: searchedUntil, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}

/** Where the last search ended, or else the first payment. */
async function searchStart({ db }: Platform, gateway: PaymentGateway): Promise<string | undefined> {
  const kept = db.selectFrom('installation').select('value').where('name', '=', searchedUntil);
  const first = db
    .selectFrom('payments')
    .select('createdAt as value')
    .where('gateway', '=', gateway.name)
    .orderBy('createdAt')
    .limit(1);
  return ((await kept.executeTakeFirst()) ?? (await first.executeTakeFirst()))?.value;
}
