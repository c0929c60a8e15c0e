import type { Plan } from '#contract/plans.ts';
import { chooseGroupPlans } from '#server/features/billing/groups/group-plans.ts';
import { addInstitution } from '#server/features/billing/institutions/institutions.ts';
import { createTestGateway } from '#server/features/billing/passes/test-gateway.ts';
import { settleSubscription } from '#server/features/billing/subscriptions/settle-subscription.ts';
import { startSubscription } from '#server/features/billing/subscriptions/start-subscription.ts';
import { newId } from '#server/platform/ids.ts';
import type { Platform } from '#server/platform/platform.ts';
import { demoAccounts } from '../accounts.ts';
import type { People } from './people.ts';

type Site = Pick<Platform, 'db' | 'settings'>;

/** The library's ranges are the demo's own machine, so that its link can be tried. */
const institutions = [
  { name: 'Sample College', domain: 'college.example', networks: [] },
  { name: 'Sample Town Library', domain: '', networks: ['127.0.0.1', '::1'] },
];

export async function fillGroups(site: Site, people: People, now: Date): Promise<void> {
  const { db } = site;
  const act = { actorId: people.admin, at: now };
  for (const sample of institutions) await addInstitution(db, { ...sample, lastDay: '' }, act);

  const [plan] = await chooseGroupPlans(db, ['monthly', 'yearly'], act);
  const buyerId = people.named(demoAccounts.buyer.name);
  const subscriptionId = await buySeats(site, plan as Plan, buyerId, now);
  const seats = people.crowd
    .slice(-2)
    .map(({ id: userId }) => ({ id: newId(), subscriptionId, userId, since: now.toISOString() }));
  await db.insertInto('seats').values(seats).execute();
}

async function buySeats(site: Site, plan: Plan, id: string, at: Date): Promise<string> {
  const then = { ...site, clock: { now: () => at } };
  const gateway = createTestGateway(site.db, then.clock);
  const { value, label, amount, currency } = plan;
  const { insertedId, clientSecret = '' } = await startSubscription(
    then,
    gateway,
    { id, email: demoAccounts.buyer.email },
    { purpose: 'group', plan: value, planLabel: label, amount, currency, renews: 'month', quantity: 5 },
    { actorId: id, at },
  );
  await gateway.confirm(clientSecret, '4242424242424242');
  await settleSubscription(then, gateway, insertedId, id);
  return insertedId;
}
