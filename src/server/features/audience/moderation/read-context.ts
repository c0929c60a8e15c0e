import type { SelectQueryBuilder } from 'kysely';
import type { Answer } from '#contract/api.ts';
import type { Excerpt, WriterRecord } from '#contract/calls/moderation.ts';
import type { CommentRow } from '#server/features/audience/comments/comment-status.ts';
import { countRows } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';
import { allMeasures, restrictionOf } from './measures.ts';
import { unreadFrom } from './queue-order.ts';

export async function readContext(
  db: Database,
  id: string,
  now: Date,
): Promise<Answer<'GET /moderation/:id/context'>> {
  const comment = await db.selectFrom('comments').selectAll().where('id', '=', id).executeTakeFirst();
  const entry =
    comment ?? (await db.selectFrom('opinions').select('userId').where('id', '=', id).executeTakeFirst());
  if (!entry || comment?.status === 'deleted') throw notFound('queueEntry');
  return {
    thread: comment ? await threadAround(db, comment) : [],
    record: entry.userId ? await recordOf(db, entry.userId, id, now) : null,
    at: now.toISOString(),
  };
}

function excerpts(db: Database): SelectQueryBuilder<Tables, 'comments', Excerpt> {
  return db
    .selectFrom('comments')
    .select(['id as _id', 'status', 'text', 'createdAt'])
    .select((eb) =>
      eb
        .fn<string | null>('coalesce', [
          eb.selectFrom('users').select('name').whereRef('users.id', '=', 'userId'),
          'guestName',
        ])
        .as('writerName'),
    )
    .where('status', '!=', 'deleted');
}

/** The comment that opened the conversation, the one that is answered, and two replies on either side. */
async function threadAround(
  db: Database,
  { id, parentId, answersId, createdAt }: CommentRow,
): Promise<Excerpt[]> {
  const replies = excerpts(db)
    .where('parentId', '=', parentId ?? id)
    .where('id', '!=', id)
    .limit(2);
  const parts = await Promise.all([
    excerpts(db)
      .where('id', 'in', [id, parentId ?? id, answersId ?? id])
      .execute(),
    replies.where('createdAt', '<', createdAt).orderBy('createdAt', 'desc').execute(),
    replies.where('createdAt', '>=', createdAt).orderBy('createdAt').execute(),
  ]);
  const place = (each: Excerpt): string => each.createdAt + each._id;
  return [...new Map(parts.flat().map((each) => [each._id, each])).values()].sort((a, b) =>
    place(a) < place(b) ? -1 : 1,
  );
}

/** It holds no address, and nothing about money. */
async function recordOf(
  db: Database,
  userId: string,
  entryId: string,
  now: Date,
): Promise<WriterRecord | null> {
  const user = await db.selectFrom('users').select('createdAt').where('id', '=', userId).executeTakeFirst();
  if (!user) return null;
  const theirs = excerpts(db).where('userId', '=', userId);
  return {
    joinedAt: user.createdAt,
    shown: await countRows(theirs.where('status', '=', 'shown')),
    removed: await countRows(theirs.where('status', '=', 'removed')),
    waiting: await countRows(unreadFrom(db, userId, now)),
    restriction: (await restrictionOf(db, userId, now)) ?? null,
    measures: await allMeasures(db).where('userId', '=', userId).limit(10).execute(),
    comments: await theirs.where('id', '!=', entryId).orderBy('createdAt', 'desc').limit(3).execute(),
  };
}
