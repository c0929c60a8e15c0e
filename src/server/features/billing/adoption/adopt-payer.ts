import type { Selectable } from 'kysely';
import type { Finding, Obstacle } from '#contract/adoption.ts';
import { canonicalAddress } from '#contract/email-address.ts';
import { graceDays, liveStatuses } from '#contract/subscriptions.ts';
import { type PaymentGateway, UnknownIntent } from '#server/features/billing/passes/gateway.ts';
import type { SubscriptionReport } from '#server/features/billing/passes/subscription-gateway.ts';
import { adoptSubscription } from '#server/features/billing/subscriptions/adopt-subscription.ts';
import { day, instantAfter } from '#server/platform/clock.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';

export type Payer = Selectable<Tables['importedPayers']>;
export type Outcome = Pick<Payer, 'amount' | 'currency' | 'renews' | 'hasFee' | 'hasSeveral'> & { finding: Finding };

/** It only ever reads from the gateway, and throws when that cannot be reached. A dry run leaves out the last step. */
export async function adoptPayer(
  platform: Platform,
  gateway: PaymentGateway,
  payer: Payer,
  isDry: boolean,
): Promise<Outcome> {
  const { db, clock } = platform;
  const reports = await subscriptionsOf(gateway, payer);
  if (!Array.isArray(reports)) return outcomeOf(payer.finding === 'adopted' ? 'adopted' : reports);

  const live = reports.filter(({ status }) => liveStatuses.includes(status));
  const held = await subscriptionsHere(db, payer.userId, reports);
  const isOwn = ({ id }: SubscriptionReport): boolean =>
    held.some(({ gatewayId, userId }) => gatewayId === id && userId === payer.userId);
  const isFree = ({ id }: SubscriptionReport): boolean => !held.some(({ gatewayId }) => gatewayId === id);
  const report = live.find(isOwn) ?? live.find((one) => one.renews && isFree(one));
  if (!report) return outcomeOf(payer.finding === 'adopted' ? 'adopted' : whyNone(reports, live));

  const found = (finding: Finding): Outcome => outcomeOf(finding, report, live.length);
  if (!isOwn(report)) {
    if (held.some((one) => one.userId === payer.userId && one.purpose === 'plan' && one.startedAt && !one.endedAt))
      return outcomeOf('subscribedHere');
    const obstacle = await obstacleOfAccount(db, payer);
    if (obstacle) return outcomeOf(obstacle);
  }
  if (!isDry) await adoptSubscription(platform, gateway, payer.userId, report);
  if (!givesAccess(report, clock.now())) return found('unpaid');
  return found(isDry && !isOwn(report) ? 'ready' : 'adopted');
}

export function outcomeOf(finding: Finding, report?: SubscriptionReport, liveCount = 0): Outcome {
  return {
    finding,
    amount: report ? report.amount * report.quantity : null,
    currency: report?.currency ?? null,
    renews: report?.renews ?? null,
    hasFee: report?.feePercent ? 1 : 0,
    hasSeveral: liveCount > 1 ? 1 : 0,
  };
}

/** Substack's newer files name no customer, so Stripe is asked for the address. */
async function subscriptionsOf(gateway: PaymentGateway, payer: Payer): Promise<SubscriptionReport[] | Obstacle> {
  try {
    if (payer.customerId) return await gateway.subscriptionsOf(payer.customerId);
    const reports: SubscriptionReport[] = [];
    let isKnown = false;
    for (const spelling of new Set([payer.email, canonicalAddress(payer.email)])) {
      for (const customerId of await gateway.customersAt(spelling)) {
        isKnown = true;
        reports.push(...(await gateway.subscriptionsOf(customerId)));
      }
    }
    return isKnown ? reports : 'noCustomer';
  } catch (error) {
    if (error instanceof UnknownIntent) return 'unknownCustomer';
    if (error instanceof Problem && error.status === 502) return 'refused';
    throw error;
  }
}

function subscriptionsHere(
  db: Database,
  userId: string,
  reports: SubscriptionReport[],
): Promise<Selectable<Tables['subscriptions']>[]> {
  return db
    .selectFrom('subscriptions')
    .selectAll()
    .where((eb) => eb.or([eb('userId', '=', userId), ...reports.map(({ id }) => eb('gatewayId', '=', id))]))
    .execute();
}

function whyNone(reports: SubscriptionReport[], live: SubscriptionReport[]): Obstacle {
  if (live.length > 0) return live.some(({ renews }) => renews) ? 'taken' : 'unsupported';
  return reports.some(({ status }) => ['unpaid', 'paused', 'incomplete'].includes(status)) ? 'unpaid' : 'ended';
}

/** A subscription opens its payer's card and invoices, so it must not go to a stranger who registered their address. */
async function obstacleOfAccount(db: Database, payer: Payer): Promise<Obstacle | undefined> {
  if (!payer.isOwnAccount) {
    const proved = { id: payer.userId, email: canonicalAddress(payer.email), emailVerified: 1 } as const;
    const user = db.selectFrom('users').select('id').where((eb) => eb.and(proved));
    if (!(await user.executeTakeFirst())) return 'unverified';
  }
  if (!payer.customerId) return undefined;
  // Of two rows with one customer the first wins, also in a dry run.
  const earlier = db
    .selectFrom('importedPayers')
    .select('userId')
    .where('customerId', '=', payer.customerId)
    .where('userId', '<', payer.userId);
  return (await earlier.executeTakeFirst()) ? 'taken' : undefined;
}

function givesAccess({ status, periodStartsAt }: SubscriptionReport, now: Date): boolean {
  return status !== 'past_due' || instantAfter(periodStartsAt, graceDays * day) > now.toISOString();
}
