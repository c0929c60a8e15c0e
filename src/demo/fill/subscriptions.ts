import { detailsPath } from '#contract/addresses.ts';
import { defaultPlans, type Plan, type Renewal } from '#contract/plans.ts';
import { storeSettings } from '#server/features/base/site/site-settings.ts';
import { plansOf } from '#server/features/billing/passes/edit-plans.ts';
import { createTestGateway } from '#server/features/billing/passes/test-gateway.ts';
import { settleSubscription } from '#server/features/billing/subscriptions/settle-subscription.ts';
import { startSubscription } from '#server/features/billing/subscriptions/start-subscription.ts';
import { day } from '#server/platform/clock.ts';
import { inTransaction } from '#server/platform/events.ts';
import type { Platform } from '#server/platform/platform.ts';
import { demoAccounts } from '../accounts.ts';
import type { LiveStory } from './articles.ts';
import type { People } from './people.ts';

type Site = Pick<Platform, 'db' | 'settings'>;

interface Career {
  renews: Renewal;
  daysAgo: number;
  /** What the reader does on the day of subscribing. */
  twist?: 'cancels' | 'losesCard';
}

const rough = { length: 30, unit: 'day' } as const;
const renewingPlans = plansOf({
  currency: 'usd',
  plans: [
    {
      ...{ value: 'monthly', label: 'Monthly', tier: 'Subscription', price: 8, renews: 'month', ...rough },
      features: ['Every premium story', 'Cancel at any time'],
      button: 'Pay Monthly',
    },
    {
      ...{ value: 'yearly', label: 'Yearly', tier: 'Subscription', price: 80, renews: 'year', ...rough },
      features: ['Every premium story', 'Two months free'],
      button: 'Pay Yearly',
    },
  ],
});

/** Oldest first. By now they are active, ended, in their grace, or about to end. */
const careers: Career[] = [
  { renews: 'month', daysAgo: 104 },
  { renews: 'year', daysAgo: 96 },
  { renews: 'month', daysAgo: 80 },
  { renews: 'month', daysAgo: 71, twist: 'cancels' },
  { renews: 'month', daysAgo: 58 },
  { renews: 'month', daysAgo: 40, twist: 'cancels' },
  { renews: 'month', daysAgo: 32, twist: 'losesCard' },
  { renews: 'month', daysAgo: 24, twist: 'cancels' },
  { renews: 'year', daysAgo: 12 },
  { renews: 'month', daysAgo: 3 },
];

/** Adds a monthly and a yearly plan to the three passes, and readers of both. */
export async function fillSubscriptions(
  site: Site,
  people: People,
  live: LiveStory[],
  now: Date,
): Promise<void> {
  const plans = [...defaultPlans, ...renewingPlans];
  await inTransaction(site.db, (tx) => storeSettings(tx, { plans }, { actorId: people.admin, at: now }));
  // The others buy passes.
  const readers = people.crowd.filter((_, index) => index % 2 === 1);
  for (const [index, career] of careers.entries()) {
    const lures = live.filter(({ state, daysAgo }) => state === 'premium' && daysAgo > career.daysAgo);
    const lure = lures[index % (lures.length + 1)];
    const reader = readers[index];
    if (reader) await subscribe(site, reader.id, career, now, lure && detailsPath(lure.id));
  }
  await subscribe(site, people.named(demoAccounts.monthly.name), { renews: 'month', daysAgo: 0.4 }, now);
}

async function subscribe(site: Site, id: string, career: Career, now: Date, from?: string): Promise<void> {
  const { db, settings } = site;
  const { renews, daysAgo, twist } = career;
  const { value, label, amount, currency } = renewingPlans.find((plan) => plan.renews === renews) as Plan;
  let at = new Date(now.getTime() - daysAgo * day);
  const then = { db, settings, clock: { now: () => at } };
  const gateway = createTestGateway(db, then.clock);
  const payer = await db
    .selectFrom('users')
    .select(['id', 'email'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const terms = { purpose: 'plan', plan: value, planLabel: label, amount, currency, renews, from } as const;
  const { insertedId, clientSecret = '' } = await startSubscription(then, gateway, payer, terms, {
    actorId: id,
    at,
  });
  const paid = await gateway.confirm(clientSecret, '4242424242424242');
  if (twist === 'cancels') await gateway.setRenewing(paid.id, false);
  if (twist === 'losesCard') await gateway.changeCard(paid.id, '4000000000000341');
  await settleSubscription(then, gateway, insertedId, id);
  at = now;
  await settleSubscription(then, gateway, insertedId);
}
