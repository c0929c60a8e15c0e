import type { Database } from '#server/platform/database/tables.ts';
import type { SiteEvent } from '#server/platform/events.ts';
import { addConfirmedSubscriber, forgetAddress } from './subscribers.ts';

/** Anybody can open an account with a stranger's address, and must neither take nor give a stranger a digest. */
export async function moveDigestWithAddress(tx: Database, event: SiteEvent): Promise<void> {
  if (event.name !== 'user.emailChanged' || !event.areBothProved) return;
  const { from, to, act } = event;
  const digest = await tx
    .selectFrom('digestSubscribers')
    .select('frequency')
    .where('email', '=', from)
    .executeTakeFirst();
  if (!digest) return;
  await forgetAddress(tx, from);
  await addConfirmedSubscriber(tx, { email: to, frequency: digest.frequency }, act.at);
}
