import type { Database } from '#server/platform/database/tables.ts';
import type { SiteEvent } from '#server/platform/events.ts';
import { joinList } from './join.ts';
import { forgetAddress } from './leave.ts';
import { hashOfAddress } from './leavers.ts';

/** Anybody can open an account with a stranger's address, and must neither take nor give a stranger a newsletter. */
export async function moveListsWithAddress(tx: Database, event: SiteEvent): Promise<void> {
  if (event.name !== 'user.emailChanged' || !event.areBothProved) return;
  const { from, to } = event;
  await tx
    .insertInto('listLeavers')
    .columns(['addressHash', 'listId'])
    .expression(
      tx
        .selectFrom('listLeavers')
        .select((eb) => [eb.val(hashOfAddress(to)).as('addressHash'), 'listId'])
        .where('addressHash', '=', hashOfAddress(from)),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const memberships = await tx
    .selectFrom('listMembers')
    .innerJoin('subscribers', 'subscribers.id', 'subscriberId')
    .select(['listId', 'confirmedAt', 'source', 'detail', 'movedFrom'])
    .where('email', '=', from)
    .execute();
  if (memberships.length === 0) return;
  await forgetAddress(tx, from);
  const hasOwnChoice = await tx
    .selectFrom('subscribers')
    .select('id')
    .where('email', '=', to)
    .executeTakeFirst();
  if (hasOwnChoice) return;
  for (const membership of memberships) await joinList(tx, { ...membership, email: to });
}
