import type { Page } from '#contract/call.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import type { MyWork } from '#contract/calls/dashboard.ts';
import type { DeskFilters } from '#contract/calls/review.ts';
import { can } from '#contract/permissions.ts';
import { liveCards } from '#server/features/newsroom/articles/read-articles.ts';
import { runningStories } from '#server/features/newsroom/live/set-coverage.ts';
import { deskCardsOf, listForDesk } from '#server/features/newsroom/review/desk-list.ts';
import { readPage } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Account } from '#server/platform/http/viewer.ts';

const firstFew = { page: 1, limit: 5 };

export async function readMyWork(db: Database, account: Account): Promise<MyWork> {
  const reviews = can(account, 'articles.review');
  const own = db.selectFrom('articles').select('id').where('authorId', '=', account.id);
  // Asked apart, so that each has an index and neither walks a long career.
  const sentBack = [
    ...(await own.where('status', '=', 'changesRequested').execute()),
    ...(await own
      .whereRef('version', '>', 'shownVersion')
      .where('revisionStatus', '=', 'changesRequested')
      .execute()),
  ];
  const returned = (await deskCardsOf(db, sentBack)).filter(({ status }) => status !== 'binned');
  const latest = await own
    .where('status', 'not in', ['binned', 'scheduled', 'changesRequested'])
    .orderBy('submittedAt', 'desc')
    .orderBy('id', 'desc')
    .limit(firstFew.limit)
    .execute();
  const naming = await db
    .selectFrom('articleBylines')
    .select('articleId as id')
    .where('personId', '=', account.id)
    .where('status', '=', 'approved')
    .orderBy('postedAt', 'desc')
    .orderBy('articleId', 'desc')
    .limit(firstFew.limit)
    .execute();

  async function ownSchedule(): Promise<Page<DeskCard>> {
    const { items, total } = await readPage(
      own.where('status', '=', 'scheduled').orderBy('publishAt'),
      firstFew,
    );
    return { items: await deskCardsOf(db, items), total };
  }

  return {
    sentBack: { items: returned.slice(0, firstFew.limit), total: returned.length },
    waiting: reviews ? await ofDesk(db, 'pending') : { items: [], total: 0 },
    scheduled: reviews ? await ofDesk(db, 'scheduled') : await ownSchedule(),
    live: can(account, 'updates.post') ? await deskCardsOf(db, await runningStories(db)) : [],
    latest: await deskCardsOf(db, latest),
    coWritten: (await liveCards(db, naming)).filter(({ authorId }) => authorId !== account.id),
  };
}

async function ofDesk(db: Database, status: DeskFilters['status']): Promise<Page<DeskCard>> {
  const { articles, total } = await listForDesk(db, { ...firstFew, status, order: 'oldest' });
  return { items: articles, total };
}
