import { defaultCommentSettings } from '#contract/comments.ts';
import { writeSettings } from '#server/features/base/site/site-settings.ts';
import { minute } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { newId } from '#server/platform/ids.ts';
import { sampleThreads, type SampleComment } from '../sample-threads.ts';
import type { LiveStory } from './articles.ts';
import type { People } from './people.ts';

/** Its threads never close, since a demo may be kept for months. */
export function fillComments(db: Database, people: People, live: LiveStory[], now: Date): Promise<void> {
  return inTransaction(db, async (tx) => {
    await writeSettings(tx, { comments: { ...defaultCommentSettings, isOn: true, closeAfterDays: 0 } });
    for (const { id: articleId, picture, daysAgo } of live) {
      const thread = sampleThreads.find(({ scene }) => scene === picture?.scene)?.comments ?? [];
      let minutesAgo = 20 + daysAgo * 600;

      async function add(
        { by, text, likes = 0, isPinned }: SampleComment,
        parentId: string | null,
      ): Promise<string> {
        const id = newId();
        minutesAgo *= 0.75;
        await tx
          .insertInto('comments')
          .values({
            id,
            articleId,
            parentId,
            userId: people.named(by),
            text: `${text} (Sample comment)`,
            status: 'shown',
            wasShown: 1,
            isPinned: isPinned ? 1 : 0,
            createdAt: new Date(now.getTime() - minutesAgo * minute).toISOString(),
          })
          .execute();
        const likers = people.crowd.slice(0, likes).map(({ id: userId }) => ({ commentId: id, userId }));
        if (likers.length > 0) await tx.insertInto('commentLikes').values(likers).execute();
        return id;
      }

      for (const comment of thread) {
        const id = await add(comment, null);
        for (const reply of comment.replies ?? []) await add(reply, id);
      }
    }
  });
}
