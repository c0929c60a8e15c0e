import type { z } from 'zod';
import type { reportForm } from '#contract/calls/moderation.ts';
import { msg, t } from '#contract/messages.ts';
import { type CommentRow, lockComment } from '#server/features/audience/comments/comment-status.ts';
import { isReadable, openThread } from '#server/features/audience/comments/open-thread.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { conflict, notFound, Problem } from '#server/platform/http/problem.ts';
import type { RateLimit } from '#server/platform/http/rate-limits.ts';
import { type Account, viewerOf } from '#server/platform/http/viewer.ts';
import { newId } from '#server/platform/ids.ts';
import type { Platform } from '#server/platform/platform.ts';
import { obstacleFor } from './measures.ts';
import { hasNewAccount } from './new-accounts.ts';

const byOne: RateLimit = { name: 'reports', refusal: msg('Too many reports'), most: 20, minutes: 60 };
const byAllNew: RateLimit = {
  name: 'reports-of-all-new',
  refusal: msg('New accounts have sent too many reports between them'),
  most: 100,
  minutes: 60,
};

/** A report hides nothing, however many there are, so that no crowd can silence a reader. */
export async function reportComment(
  { db, rateLimiter }: Platform,
  commentId: string,
  report: z.output<typeof reportForm>,
  account: Account,
  act: Act,
): Promise<void> {
  const { articleId, userId: writerId } = await db
    .selectFrom('comments')
    .select(['articleId', 'userId'])
    .where((eb) => eb.and({ id: commentId, status: 'shown' }))
    .executeTakeFirstOrThrow(() => notFound('comment'));
  if (!isReadable(await openThread(db, articleId, viewerOf(account), act.at))) throw notFound('comment');
  if (writerId === account.id) throw conflict(t('This comment is your own. You can delete it.'));
  const obstacle = await obstacleFor(db, account, act.at);
  if (obstacle) throw new Problem(403, obstacle.detail, { code: obstacle.code });

  const key = { commentId, userId: account.id };
  const earlier = db
    .selectFrom('commentReports')
    .select('id')
    .where((eb) => eb.and(key));
  if (await earlier.executeTakeFirst()) return;
  await rateLimiter.spend(byOne, account.id);
  if (await hasNewAccount(db, account.id, act.at)) await rateLimiter.spend(byAllNew, '');

  await inTransaction(db, async (tx) => {
    if ((await lockComment(tx, commentId)).status !== 'shown') throw notFound('comment');
    const isFirst = await tx
      .insertInto('commentReports')
      .values({ id: newId(), ...key, ...report, at: act.at.toISOString() })
      .onConflict((again) => again.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (isFirst) await record(tx, act, 'comment.reported', commentId, { articleId });
  });
}

export async function hasOpenReports(db: Database, commentId: string): Promise<boolean> {
  const open = db.selectFrom('commentReports').select('id').where('commentId', '=', commentId);
  return (await open.where('settledAt', 'is', null).limit(1).executeTakeFirst()) !== undefined;
}

/** A settled report is kept, so that the same person cannot bring the comment back. */
export async function settleReports(tx: Database, commentId: string, now: Date): Promise<void> {
  await tx
    .updateTable('commentReports')
    .set({ settledAt: now.toISOString() })
    .where('commentId', '=', commentId)
    .where('settledAt', 'is', null)
    .execute();
}

/** Those that the last decision settled. */
export async function reopenReports(tx: Database, { id, articleId }: CommentRow, act: Act): Promise<void> {
  const ofComment = tx.selectFrom('commentReports').where('commentId', '=', id);
  await tx
    .updateTable('commentReports')
    .set({ settledAt: null })
    .where('commentId', '=', id)
    .where(
      'settledAt',
      '=',
      ofComment.select((eb) => eb.fn.max('settledAt').as('last')),
    )
    .execute();
  if (!(await hasOpenReports(tx, id))) throw conflict(t('Nobody has reported this.'));
  await record(tx, act, 'comment.reportsReopened', id, { articleId });
}
