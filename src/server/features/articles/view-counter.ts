import { readSettings } from '#server/features/site/site-settings.ts';
import { calendarDay, second } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Platform } from '#server/platform/platform.ts';

export interface ViewCounter {
  count: (articleId: string) => void;
  /** Views of an article that have been counted and not yet written. */
  unwritten: (articleId: string) => number;
  flush: () => Promise<void>;
}

/** Gathers views for a second, so that a story that takes off costs one write a second. */
export function createViewCounter({ db, clock, log }: Platform): ViewCounter {
  const gathered = new Map<string, number>();
  let timer: NodeJS.Timeout | undefined;
  let writing = Promise.resolve();

  async function write(): Promise<void> {
    const batch = [...gathered].sort(([a], [b]) => (a < b ? -1 : 1));
    if (batch.length === 0) return;
    const today = calendarDay(clock.now(), (await readSettings(db)).timeZone);
    await db.transaction().execute(async (tx) => {
      for (const [articleId, views] of batch) await addViews(tx, articleId, today, views);
    });
    for (const [articleId, views] of batch) {
      const countedSince = (gathered.get(articleId) ?? 0) - views;
      if (countedSince > 0) gathered.set(articleId, countedSince);
      else gathered.delete(articleId);
    }
  }

  function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    writing = writing
      .then(write)
      .catch((error: unknown) => log.warn({ err: error }, 'Views wait to be written'));
    return writing;
  }

  return {
    count(articleId) {
      gathered.set(articleId, (gathered.get(articleId) ?? 0) + 1);
      timer ??= setTimeout(() => void flush(), second);
    },
    unwritten: (articleId) => gathered.get(articleId) ?? 0,
    flush,
  };
}

export async function addViews(tx: Database, articleId: string, day: string, views: number): Promise<void> {
  const { numUpdatedRows } = await tx
    .updateTable('articles')
    .set((eb) => ({ views: eb('views', '+', views) }))
    .where('id', '=', articleId)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return;
  await tx
    .insertInto('articleViews')
    .values({ day, articleId, views })
    .onConflict((conflict) =>
      conflict
        .columns(['day', 'articleId'])
        .doUpdateSet((eb) => ({ views: eb('articleViews.views', '+', views) })),
    )
    .execute();
}
