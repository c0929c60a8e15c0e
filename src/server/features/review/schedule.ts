import { announce, type News } from '#server/features/articles/announce.ts';
import { clearPagesOf, showVersion } from '#server/features/articles/show-version.ts';
import { readSettings } from '#server/features/site/site-settings.ts';
import { type Act, audit } from '#server/platform/audit.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { enqueue, handleJob, type JobHandler, type JobKind } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';

const publishOnTime: JobKind<{ id: string; publishAt: string }> = { name: 'publish-on-time' };

/** Called inside the transaction that gives the article its time. */
export async function schedule(tx: Database, id: string, publishAt: string, act: Act): Promise<News> {
  const time = new Date(publishAt);
  await enqueue(tx, publishOnTime, { id, publishAt }, time);
  await audit(tx, act, 'article.scheduled', id, publishAt);
  const { timeZone } = await readSettings(tx);
  const when = time.toLocaleString('en-GB', { timeZone, dateStyle: 'long', timeStyle: 'short' });
  return { kind: 'scheduled', text: `It goes live on ${when} (${timeZone}).` };
}

/** A job is never withdrawn: once its article has another time or state, it matches nothing. */
export function scheduledPublishing({ db, clock, pageCache }: Platform): JobHandler {
  const job = handleJob(publishOnTime, async ({ id, publishAt }) => {
    const act = { actorId: null, at: clock.now() };
    await db.transaction().execute(async (tx) => {
      const published = await tx
        .updateTable('articles')
        .set((eb) => ({
          status: 'approved',
          // An article that comes back keeps the date of its first publication.
          postedAt: eb.case().when('wasLive', '=', 1).then(eb.ref('postedAt')).else(publishAt).end(),
          publishAt: null,
          wasLive: 1,
        }))
        .where('id', '=', id)
        .where('status', '=', 'scheduled')
        .where('publishAt', '=', publishAt)
        .returning('shownVersion')
        .executeTakeFirst();
      if (!published) return;
      await showVersion(tx, id, published.shownVersion);
      await audit(tx, act, 'article.published', id, `Version ${published.shownVersion}`);
      await announce(tx, id, { kind: 'published' }, act);
    });
    clearPagesOf(pageCache, id);
  });
  return { ...job, isPunctual: true };
}
