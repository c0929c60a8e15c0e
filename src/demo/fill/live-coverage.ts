import { setLiveBlog } from '#server/features/newsroom/live/set-coverage.ts';
import {
  lockUpdate,
  pinUpdate,
  postUpdate,
  wordsOfUpdate,
} from '#server/features/newsroom/live/write-updates.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import type { LiveStory } from './articles.ts';
import type { People } from './people.ts';

/** Spreads each story's sample updates over the time since it ran. */
export function fillLiveCoverage(db: Database, people: People, live: LiveStory[], now: Date): Promise<void> {
  return inTransaction(db, async (tx) => {
    for (const { id, updates } of live) {
      if (!updates) continue;
      const story = tx.selectFrom('articles').select('postedAt').where('id', '=', id);
      const start = Date.parse((await story.executeTakeFirstOrThrow()).postedAt);
      const step = (now.getTime() - start) / (updates.length + 1);
      await setLiveBlog(tx, id, true, { actorId: people.admin, at: new Date(start) });
      for (const [place, { byline, isPinned, ...form }] of updates.entries()) {
        const at = new Date(start + (place + 1) * step);
        const updateId = await postUpdate(tx, id, wordsOfUpdate(form), { actorId: people.named(byline), at });
        if (isPinned)
          await pinUpdate(tx, await lockUpdate(tx, updateId), true, { actorId: people.admin, at });
      }
    }
  });
}
