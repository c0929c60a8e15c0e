import { graceDays, liveStatuses } from '#contract/subscriptions.ts';
import type { SubscriptionReport } from '#server/features/billing/passes/subscription-gateway.ts';
import { day, hour, instantAfter, minute } from '#server/platform/clock.ts';
import type { SubscriptionRow } from './read-subscription.ts';

type Dates = Pick<SubscriptionRow, 'status' | 'paidUntil' | 'trialEndsAt' | 'endsAt'>;
type Standing = Dates &
  Pick<SubscriptionRow, 'gatewayId' | 'customerId' | 'amount' | 'quantity' | 'currency'> &
  Pick<SubscriptionRow, 'renewsAt' | 'graceEndsAt' | 'endedAt' | 'checkAt'>;

export interface Period {
  startsAt: string;
  endsAt: string;
}

/** Stripe charges about an hour after a period ends, so the grace is in place before it does. */
export const graceLeadMs = hour;

export function isLive({ status }: Pick<SubscriptionRow, 'status'>): boolean {
  return liveStatuses.includes(status);
}

/** The columns that follow from the gateway's report. */
export function standingOf(report: SubscriptionReport, paidUntil: string | null, now: Date): Standing {
  const { id: gatewayId, customerId, status, amount, quantity, currency, trialEndsAt } = report;
  const hasEnded = status === 'canceled' || status === 'incomplete_expired';
  const endedAt = hasEnded ? (report.endedAt ?? now.toISOString()) : null;
  const dates = { status, paidUntil, trialEndsAt, endsAt: endedAt ?? report.endsAt };
  return {
    ...{ gatewayId, customerId, amount, quantity, currency, endedAt, ...dates },
    renewsAt: isLive(dates) && !dates.endsAt ? report.periodEndsAt : null,
    graceEndsAt: status === 'past_due' ? (graceOf(dates, now)?.endsAt ?? null) : null,
    checkAt: hasEnded ? null : nextCheck(dates, report.startedAt, now),
  };
}

/** It counts from the end of what was paid for, so no run of failures can lengthen it. */
export function graceOf(dates: Dates, now: Date): Period | undefined {
  const startsAt = coveredUntil(dates);
  if (!isLive(dates) || !startsAt || startsAt > instantAfter(now, graceLeadMs)) return undefined;
  const longest = instantAfter(startsAt, graceDays * day);
  const endsAt = dates.endsAt && dates.endsAt < longest ? dates.endsAt : longest;
  return endsAt > startsAt ? { startsAt, endsAt } : undefined;
}

/** The longer something has been undecided, the less often it is asked about. */
export function afterWaiting(since: string, now: Date, leastMs = minute, mostMs = day): string {
  return instantAfter(now, Math.min(Math.max(now.getTime() - Date.parse(since), leastMs), mostMs));
}

/** Nothing is due to happen while it is paid for. What happens all the same is found among the gateway's changes. */
function nextCheck(dates: Dates, startedAt: string, now: Date): string {
  const dueAt = coveredUntil(dates) ?? startedAt;
  if (dueAt > now.toISOString()) return dueAt;
  return afterWaiting(dueAt, now, hour, isLive(dates) ? day : 30 * day);
}

function coveredUntil({ paidUntil, trialEndsAt }: Dates): string | null {
  return paidUntil && paidUntil > (trialEndsAt ?? '') ? paidUntil : trialEndsAt;
}
