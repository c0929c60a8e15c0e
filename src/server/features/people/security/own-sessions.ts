import type { Page } from '#contract/call.ts';
import type { OwnSession } from '#contract/calls/security.ts';
import type { Paging } from '#contract/fields.ts';
import { mapPage, readPage } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import { describeDevice } from './describe-device.ts';

export async function listSessions(
  db: Database,
  account: Account,
  paging: Paging,
  now: Date,
): Promise<Page<OwnSession>> {
  const open = db
    .selectFrom('sessions')
    .select((eb) => ['id', 'userAgent', 'createdAt', eb.fn.coalesce('usedAt', 'createdAt').as('lastUsedAt')])
    .where('userId', '=', account.id)
    .where('expiresAt', '>', now.toISOString())
    .orderBy((eb) => eb('id', '=', account.sessionId), 'desc')
    .orderBy('lastUsedAt', 'desc')
    .orderBy('id', 'desc');
  return mapPage(await readPage(open, paging), ({ id, userAgent, createdAt, lastUsedAt }) => ({
    _id: id,
    device: describeDevice(userAgent ?? ''),
    startedAt: createdAt,
    lastUsedAt: id === account.sessionId ? now.toISOString() : lastUsedAt,
    isCurrent: id === account.sessionId,
  }));
}

export async function endOwnSession(db: Database, userId: string, sessionId: string): Promise<void> {
  await db
    .deleteFrom('sessions')
    .where('id', '=', sessionId)
    .where('userId', '=', userId)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('session'));
}

/** Gives the number ended. */
export async function endOtherSessions(db: Database, { id, sessionId }: Account): Promise<number> {
  const { numDeletedRows } = await db
    .deleteFrom('sessions')
    .where('userId', '=', id)
    .where('id', '!=', sessionId)
    .executeTakeFirst();
  return Number(numDeletedRows);
}
