import { t } from '#contract/messages.ts';
import { suspendedMessage } from '#contract/sign-in-failures.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { conflict } from '#server/platform/http/problem.ts';

/** Ends a session that has just been opened for a suspended account, and says why. */
export async function refuseSuspended(db: Database, sessionToken: string): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('sessions')
    .where('token', '=', sessionToken)
    .where((eb) =>
      eb.exists(
        eb
          .selectFrom('users')
          .select('users.id')
          .whereRef('users.id', '=', 'sessions.userId')
          .where('isSuspended', '=', 1),
      ),
    )
    .executeTakeFirst();
  if (numDeletedRows > 0n) throw conflict(t(suspendedMessage), 'suspended');
}
