import { hour, instantAfter } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { SiteEvent } from '#server/platform/events.ts';
import { countHit } from '#server/platform/http/rate-limits.ts';
import { notify } from './notify.ts';

/** An hour, from one person to another. Deleting a reply takes its news back, but not its letter. */
const mostLetters = 3;

/** The news quotes nothing, since the reply may yet be edited or its story locked. */
export async function tellOfReply(tx: Database, event: SiteEvent): Promise<void> {
  if (event.name === 'comment.appeared') await tellAnswered(tx, event);
  if (isWithdrawal(event))
    await tx
      .deleteFrom('notifications')
      .where((eb) => eb.and({ articleId: event.articleId, kind: 'reply', commentId: event.subjectId }))
      .execute();
}

function isWithdrawal(
  event: SiteEvent,
): event is SiteEvent<'comment.edited' | 'comment.held' | 'comment.removed' | 'comment.deleted'> {
  if (event.name === 'comment.edited') return event.isHeld;
  return ['comment.held', 'comment.removed', 'comment.deleted'].includes(event.name);
}

async function tellAnswered(
  tx: Database,
  { subjectId: commentId, articleId, act: { at } }: SiteEvent<'comment.appeared'>,
): Promise<void> {
  const answered = await tx
    .selectFrom('comments as reply')
    .innerJoin('comments as answered', (join) =>
      join.on('answered.id', '=', (eb) =>
        eb.fn.coalesce('reply.answersId', 'reply.parentId').$castTo<string>(),
      ),
    )
    .innerJoin('users', 'users.id', 'answered.userId')
    .select(['users.id as userId', 'reply.userId as replierId'])
    .where('reply.id', '=', commentId)
    .where('wantsReplies', '=', 1)
    .executeTakeFirst();
  if (!answered) return;
  const { userId, replierId } = answered;
  // A lively conversation causes one letter, and not one for each reply.
  const unread = await tx
    .selectFrom('notifications')
    .select('id')
    .where((eb) => eb.and({ articleId, userId, kind: 'reply' }))
    .where('readAt', 'is', null)
    .where('at', '>', instantAfter(at, -hour))
    .executeTakeFirst();
  // verbatim: a key
  const key = `reply letters ${replierId ?? ''} ${userId}`;
  const isRepeat = unread !== undefined || (await countHit(tx, key, at, hour)).hits > mostLetters;
  const news = { kind: 'reply' as const, to: [userId], commentId, isRepeat };
  await notify(tx, articleId, news, { actorId: replierId, at });
}
