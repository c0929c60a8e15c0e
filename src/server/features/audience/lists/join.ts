import type { ConsentSource } from '#contract/lists.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { newId } from '#server/platform/ids.ts';
import { newToken } from '#server/platform/tokens.ts';
import { hashOfAddress, leaversAmong } from './leavers.ts';

export interface Joining {
  /** As `emailField` gives it. */
  email: string;
  listId: string;
  confirmedAt: string;
  source: ConsentSource;
  detail?: string;
  movedFrom?: string | null;
}

/** For the owner of the address, who alone can undo having left. False if they were on the list already. */
export async function joinList(tx: Database, joining: Joining): Promise<boolean> {
  const { email, listId } = joining;
  await tx
    .deleteFrom('listLeavers')
    .where((eb) => eb.and({ addressHash: hashOfAddress(email), listId }))
    .execute();
  return (await storeMembers(tx, [joining])) > 0;
}

/** For everybody else, such as an import. It sends no mail, and passes over whoever has left. Gives how many joined. */
export async function addMembers(
  tx: Database,
  listId: string,
  people: Omit<Joining, 'listId'>[],
): Promise<number> {
  const emails = people.map(({ email }) => email);
  const leavers = await leaversAmong(tx, emails, listId);
  const willing = people.filter(({ email }) => !leavers.has(email));
  return storeMembers(
    tx,
    willing.map((person) => ({ ...person, listId })),
  );
}

async function storeMembers(tx: Database, joinings: Joining[]): Promise<number> {
  if (joinings.length === 0) return 0;
  // The update changes nothing. It locks the row and gives its id.
  const subscribers = await tx
    .insertInto('subscribers')
    .values(
      joinings.map(({ email, confirmedAt }) => ({
        id: newId(),
        email,
        token: newToken(),
        createdAt: confirmedAt,
      })),
    )
    .onConflict((conflict) =>
      conflict.column('email').doUpdateSet((eb) => ({ email: eb.ref('excluded.email') })),
    )
    .returning(['id', 'email'])
    .execute();
  const ids = new Map(subscribers.map(({ id, email }) => [email, id]));
  const added = await tx
    .insertInto('listMembers')
    .values(
      joinings.map(({ email, listId, confirmedAt, source, detail = '', movedFrom = null }) => ({
        ...{ listId, confirmedAt, source, detail, movedFrom },
        subscriberId: ids.get(email) ?? '',
      })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .returning('subscriberId')
    .execute();
  return added.length;
}
