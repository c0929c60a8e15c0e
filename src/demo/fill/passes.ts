import { detailsPath } from '#contract/addresses.ts';
import { grantPass, hasSucceeded } from '#server/features/billing/passes/grant-pass.ts';
import { startPayment } from '#server/features/billing/passes/start-payment.ts';
import { createTestGateway } from '#server/features/billing/passes/test-gateway.ts';
import { findUserByEmail, runningPassEnd } from '#server/features/people/accounts/users.ts';
import { day } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { demoAccounts } from '../accounts.ts';
import type { LiveStory } from './articles.ts';
import type { People } from './people.ts';

export async function fillPasses(
  db: Database,
  { crowd }: People,
  live: LiveStory[],
  now: Date,
): Promise<void> {
  for (const [index, { id, daysAgo }] of crowd.entries()) {
    const period = index % 3 === 0 ? '5days' : '10days';
    const purchases = [
      ...(index % 4 === 0 ? [31 + (index % 7)] : []),
      ...(index % 2 === 0 ? [(index * 5) % 23] : []),
    ];
    for (const ago of purchases.filter((days) => days < daysAgo)) {
      const locked = live.filter((story) => story.state === 'premium' && story.daysAgo > ago);
      const lure = locked[(index / 2) % (locked.length + 1)];
      await buyPass(
        db,
        id,
        period,
        new Date(now.getTime() - (ago + 0.3) * day),
        lure && detailsPath(lure.id),
      );
    }
  }
}

/** The subscriber holds a pass however long ago the demo was filled. */
export async function renewSubscriberPass(db: Database, now: Date): Promise<void> {
  const subscriber = await findUserByEmail(db, demoAccounts.subscriber.email);
  if (subscriber && !runningPassEnd(subscriber.passEndsAt, now))
    await buyPass(db, subscriber.id, '10days', now);
}

async function buyPass(db: Database, userId: string, period: string, at: Date, from?: string): Promise<void> {
  const gateway = createTestGateway(db, { now: () => at });
  const { clientSecret } = await startPayment(db, gateway, userId, { period, from }, { actorId: userId, at });
  const { id } = await gateway.confirm(clientSecret, '4242424242424242');
  const intent = await gateway.readIntent(id);
  if (hasSucceeded(intent)) await grantPass(db, intent, at);
}
