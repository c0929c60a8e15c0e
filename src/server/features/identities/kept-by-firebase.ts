import type { Database } from '#server/platform/database/tables.ts';
import type { Services } from '#server/platform/service-settings.ts';

/** Whether a user's only password is at Firebase. A second one here would leave the forgotten one working. */
export async function isKeptByFirebase(
  db: Database,
  { firebase }: Services,
  userId: string,
): Promise<boolean> {
  if (!firebase?.apiKey) return false;
  const link = await db
    .selectFrom('identities')
    .leftJoin('credentials', 'credentials.userId', 'identities.userId')
    .select('service')
    .where('identities.userId', '=', userId)
    .where('service', '=', 'firebase')
    .where('password', 'is', null)
    .executeTakeFirst();
  return link !== undefined;
}
