import type { PaymentGateway } from '#server/features/billing/passes/gateway.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record, type SiteEvent } from '#server/platform/events.ts';
import { enqueue, handleJob, type JobHandler, type JobKind } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';
import { cancelSubscription } from './end-subscription.ts';
import { subscriptionById, type SubscriptionRow } from './read-subscription.ts';

const cancelSuspended: JobKind<{ id: string; actorId: string | null }> = {
  name: 'cancel-for-suspended-reader',
};

/** False when there was nothing to cancel. */
export async function cancelForReader(
  platform: Platform,
  gateway: PaymentGateway | undefined,
  subscription: SubscriptionRow,
  act: Act,
): Promise<boolean> {
  const { userId, planLabel, startedAt, endsAt, endedAt } = subscription;
  if (!userId || endedAt) return false;
  // The change itself may be recorded by a webhook, so the admin is named in an event of its own.
  await cancelSubscription(platform, gateway, subscription, { actorId: null, at: act.at });
  if (!startedAt || endsAt) return false;
  await inTransaction(platform.db, (tx) => record(tx, act, 'user.renewalStopped', userId, { planLabel }));
  return true;
}

/** A suspended reader cannot sign in to cancel. It is a job, so that a suspension never waits for the gateway. */
export async function cancelOnSuspension(tx: Database, { name, subjectId, act }: SiteEvent): Promise<void> {
  if (name !== 'user.suspended') return;
  const own = tx.selectFrom('subscriptions').select('id').where('userId', '=', subjectId);
  for (const { id } of await own.where('endedAt', 'is', null).execute())
    await enqueue(tx, cancelSuspended, { id, actorId: act.actorId }, act.at);
}

export function suspendedCancellations(platform: Platform, gateway: PaymentGateway | undefined): JobHandler {
  const { db, clock } = platform;
  return handleJob(cancelSuspended, async ({ id, actorId }) => {
    const subscription = await subscriptionById(db, id);
    const users = db.selectFrom('users').select(['id', 'isSuspended']);
    // During an outage the reader may have been reinstated, and the admin may have left.
    const reader = await users.where('id', '=', subscription.userId).executeTakeFirst();
    const admin = await users.where('id', '=', actorId).executeTakeFirst();
    if (reader?.isSuspended)
      await cancelForReader(platform, gateway, subscription, { actorId: admin?.id ?? null, at: clock.now() });
  });
}
