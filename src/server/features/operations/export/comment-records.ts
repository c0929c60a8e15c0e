import { batchesById } from '#server/platform/database/snapshot.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Records } from './records.ts';

/** Replies come last, so that an import has met what they belong to. */
export async function* readComments(db: Database): AsyncIterable<Records['comments']> {
  for (const hasParent of ['is', 'is not'] as const) {
    const rows = db
      .selectFrom('comments')
      .select(['id', 'articleId', 'parentId', 'answersId', 'userId', 'guestName', 'text', 'status'])
      .select(['heldBecause', 'refusalReason', 'isPinned', 'wasShown', 'createdAt', 'editedAt'])
      .where('parentId', hasParent, null)
      .orderBy('id')
      .limit(200);
    for await (const batch of batchesById((after) => rows.where('id', '>', after).execute())) {
      const ids = batch.map(({ id }) => id);
      const likes = await db
        .selectFrom('commentLikes')
        .selectAll()
        .where('commentId', 'in', ids)
        .orderBy('userId')
        .execute();
      for (const row of batch) {
        const likedBy = likes.filter(({ commentId }) => commentId === row.id).map(({ userId }) => userId);
        yield { ...row, isPinned: row.isPinned === 1, wasShown: row.wasShown === 1, likedBy };
      }
    }
  }
}

export async function* readStorySwitches(db: Database): AsyncIterable<Records['storySwitches']> {
  const drafts = db.selectFrom('drafts').select('id').where('submittedAt', 'is', null);
  yield* await db
    .selectFrom('storySwitches')
    .select(['storyId', 'comments', 'ratings'])
    .where((eb) => eb('storyId', 'in', db.selectFrom('articles').select('id')).or('storyId', 'in', drafts))
    .orderBy('storyId')
    .execute();
}
