import type { Database } from '#server/platform/database/tables.ts';
import { hashOfToken } from '#server/platform/tokens.ts';

/** Not keyed with the site's secret: a new secret, or a move to another server, must not forget who left. */
export function hashOfAddress(email: string): string {
  return hashOfToken(`left:${email}`);
}

export async function rememberLeaver(tx: Database, email: string, listId: string): Promise<void> {
  await tx
    .insertInto('listLeavers')
    .values({ addressHash: hashOfAddress(email), listId })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Those of the addresses that only their owners may put on the list: they left it, or left the last one they had. */
export async function leaversAmong(db: Database, emails: string[], listId: string): Promise<Set<string>> {
  if (emails.length === 0) return new Set();
  const byHash = new Map(emails.map((email) => [hashOfAddress(email), email]));
  const left = await db
    .selectFrom('listLeavers')
    .selectAll()
    .where('addressHash', 'in', [...byHash.keys()])
    .execute();
  const subscribers = await db
    .selectFrom('subscribers')
    .select('email')
    .where('email', 'in', emails)
    .execute();
  const stayed = new Set(subscribers.map(({ email }) => email));
  return new Set(
    left.flatMap((row) => {
      const email = byHash.get(row.addressHash) ?? '';
      return row.listId === listId || !stayed.has(email) ? [email] : [];
    }),
  );
}
