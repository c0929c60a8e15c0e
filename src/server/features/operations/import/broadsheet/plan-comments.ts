import { t } from '#contract/messages.ts';
import type { Records } from '#server/features/operations/export/records.ts';
import { inBatches } from '#server/platform/database/queries.ts';
import { BadItem } from '../run.ts';
import { type Arrival, exists, flag, isRepeated, optionalId, type Plan, requiredId } from './arrival.ts';

export async function planComment(
  { likedBy, ...comment }: Records['comments'],
  arrival: Arrival,
): Promise<Plan | undefined> {
  const { db, claims } = arrival;
  const { id, parentId } = comment;
  const articleId = requiredId(arrival, 'articles', comment.articleId);
  const userId = comment.userId && requiredId(arrival, 'users', comment.userId);
  const here = db.selectFrom('comments').select('id');
  if (claims.has(id) || (await exists(here.where('id', '=', id)))) {
    arrival.ids.comments.set(id, id);
    return undefined;
  }
  if (parentId && claims.get(parentId) !== articleId) {
    const opener = here.where((eb) => eb.and({ id: parentId, articleId })).where('parentId', 'is', null);
    if (!(await exists(opener)))
      throw new BadItem(
        t('it needs {id} of {kind}.jsonl, which did not come in', { id: parentId, kind: 'comments' }),
      );
  }
  claims.set(id, parentId ? '' : articleId);
  arrival.ids.comments.set(id, id);
  const isPinned = flag(comment.isPinned && !parentId && comment.status === 'shown');
  const row = { ...comment, articleId, userId, isPinned, wasShown: flag(comment.wasShown) };
  const likers = new Set(likedBy.flatMap((liker) => optionalId(arrival, 'users', liker) ?? []));
  return {
    once: id,
    async write(tx) {
      await tx.insertInto('comments').values(row).execute();
      for (const some of inBatches([...likers], 500))
        await tx
          .insertInto('commentLikes')
          .values(some.map((liker) => ({ commentId: id, userId: liker })))
          .execute();
    },
  };
}

export async function planStorySwitches(
  switches: Records['storySwitches'],
  arrival: Arrival,
): Promise<Plan | undefined> {
  // A draft keeps its id.
  const storyId = optionalId(arrival, 'articles', switches.storyId) ?? switches.storyId;
  const here = arrival.db.selectFrom('storySwitches').select('storyId').where('storyId', '=', storyId);
  if (isRepeated(arrival, storyId) || (await exists(here))) return undefined;
  return {
    write: (tx) =>
      tx
        .insertInto('storySwitches')
        .values({ ...switches, storyId })
        .execute(),
  };
}
