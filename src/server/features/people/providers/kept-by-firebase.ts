import { hasPassword } from '#server/features/people/accounts/stored-password.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Services } from '#server/platform/service-settings.ts';

/** Whether a user's only password is at Firebase. A second one here would leave the forgotten one working. */
export async function isKeptByFirebase(
  db: Database,
  { firebase }: Services,
  userId: string,
): Promise<boolean> {
  return (
    Boolean(firebase?.apiKey) && (await isLinkedToFirebase(db, userId)) && !(await hasPassword(db, userId))
  );
}

export async function isLinkedToFirebase(db: Database, userId: string): Promise<boolean> {
  const link = await db
    .selectFrom('identities')
    .select('service')
    .where('userId', '=', userId)
    .where('service', '=', 'firebase')
    .executeTakeFirst();
  return link !== undefined;
}
