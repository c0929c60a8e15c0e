import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { record } from '#server/platform/events.ts';
import type { SubscriptionRow } from './read-subscription.ts';
import { mailCancellation, mailEnd, mailFailedRenewal, mailTrialStart } from './subscription-letters.ts';

const watched = ['status', 'plan', 'amount', 'quantity', 'renews', 'endsAt'] as const;

/** Call this inside the transaction that makes the change, so that each has one event and one letter. */
export async function tellOfChange(
  tx: Database,
  before: SubscriptionRow,
  after: SubscriptionRow,
  act: Act,
): Promise<void> {
  const { id, userId, purpose, planLabel } = after;
  const facts = { userId, purpose, planLabel };
  if (before.endedAt) return;
  if (!after.startedAt) {
    if (after.endedAt) await record(tx, act, 'subscription.abandoned', id, facts);
    return;
  }

  if (!before.startedAt) {
    await record(tx, act, 'subscription.started', id, { ...facts, isAdopted: false });
    if (after.status === 'trialing') await mailTrialStart(tx, after, act.at);
  }
  if (after.endedAt) {
    await record(tx, act, 'subscription.ended', id, facts);
    return mailEnd(tx, after, act.at);
  }
  if (before.startedAt && watched.some((name) => before[name] !== after[name])) {
    await record(tx, act, 'subscription.changed', id, facts);
  }
  if (after.graceEndsAt && !isSameFailure(before, after)) await mailFailedRenewal(tx, after, act.at);
  if (after.endsAt && !before.endsAt) await mailCancellation(tx, after, act.at);
}

function isSameFailure(before: SubscriptionRow, after: SubscriptionRow): boolean {
  return before.graceEndsAt !== null && before.paidUntil === after.paidUntil;
}
