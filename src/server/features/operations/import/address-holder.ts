import type { Database } from '#server/platform/database/tables.ts';

/** Anybody can register an address. An account that nobody can sign in to yet will be its owner's. */
export async function holderOf(
  db: Database,
  email: string,
): Promise<{ id: string; isProven: boolean } | undefined> {
  const user = await db
    .selectFrom('users')
    .select(['id', 'emailVerified', 'role'])
    .select((eb) =>
      eb
        .or([
          eb.exists(eb.selectFrom('credentials').select('userId').whereRef('userId', '=', 'users.id')),
          eb.exists(eb.selectFrom('identities').select('userId').whereRef('userId', '=', 'users.id')),
        ])
        .as('hasWayIn'),
    )
    .where('email', '=', email)
    .executeTakeFirst();
  return (
    user && { id: user.id, isProven: user.emailVerified === 1 || user.role !== 'reader' || !user.hasWayIn }
  );
}
