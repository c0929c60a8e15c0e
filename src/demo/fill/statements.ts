import { detailsPath } from '#contract/addresses.ts';
import { storePaidReads } from '#server/features/audience/analytics/paid-reads.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { closeMonth, markPaid } from '#server/features/billing/statements/close-month.ts';
import { namePayee } from '#server/features/billing/statements/payees.ts';
import { setShare } from '#server/features/billing/statements/revenue-share.ts';
import { agreeFee } from '#server/features/billing/statements/story-fees.ts';
import { byOwner } from '#server/features/newsroom/articles/bylines-of.ts';
import { addMonths, calendarMonth, day, startOfMonth } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { demoAccounts } from '../accounts.ts';
import type { LiveStory } from './articles.ts';
import type { People } from './people.ts';

/** Last month is closed and partly paid, and this one is open. The writer is a publisher's payee. */
export async function fillStatements(
  db: Database,
  people: People,
  live: LiveStory[],
  now: Date,
): Promise<void> {
  const { timeZone } = await readSettings(db);
  const month = addMonths(calendarMonth(now, timeZone), -1);
  const act = { actorId: people.admin, at: now };
  const [first, second] = live.filter(({ state }) => state === 'premium');
  if (!first || !second) return;

  await setShare(
    db,
    { percent: 40, among: 'publishers' },
    { ...act, at: new Date(startOfMonth(month, timeZone)) },
  );
  await fillLeads(db, people, live, month, now);
  const { publisherId } = await db
    .selectFrom('articles')
    .select('publisherId')
    .where('id', '=', first.id)
    .executeTakeFirstOrThrow();
  await namePayee(db, publisherId, demoAccounts.writer.email, act);
  await agreeFee(db, { article: first.id, to: 'publisher', amount: 12_000 }, act);
  await closeMonth(db, month, act);
  await agreeFee(db, { article: second.id, to: 'author', amount: 7_500 }, act);
  const paid = await db.selectFrom('statements').select('id').orderBy('id').limit(2).execute();
  for (const { id } of paid) await markPaid(db, id, true, act);
}

/** The sample's views reach back only a few weeks, so last month gets reads of its own. */
async function fillLeads(
  db: Database,
  { crowd }: People,
  live: LiveStory[],
  month: string,
  now: Date,
): Promise<void> {
  await inTransaction(db, async (tx) => {
    for (const { id, popularity } of live.filter(({ state }) => state === 'premium')) {
      const article = tx.selectFrom('articles').select(['publisherId', 'authorId']).where('id', '=', id);
      const reads = Math.ceil(popularity * 9) + 1;
      await storePaidReads(tx, {
        ...(await article.executeTakeFirstOrThrow()),
        month,
        articleId: id,
        bylines: byOwner,
        reads,
      });
    }
    for (const [index, { id, daysAgo }] of crowd.entries()) {
      const out = live.filter((story) => story.daysAgo >= daysAgo);
      const story = out[(index * index) % 7];
      const act = { actorId: null, at: new Date(now.getTime() - daysAgo * day) };
      if (story) await record(tx, act, 'user.signedUp', id, { from: detailsPath(story.id) });
    }
  });
}
