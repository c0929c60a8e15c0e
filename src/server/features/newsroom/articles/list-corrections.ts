import type { SelectQueryBuilder } from 'kysely';
import type { Page } from '#contract/call.ts';
import type { Correction, ListedCorrection } from '#contract/calls/articles.ts';
import type { Paging } from '#contract/fields.ts';
import { readPage } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import type { Viewer } from '#server/platform/http/viewer.ts';
import { correctionFor } from './article-answers.ts';
import { cardRows, liveInOrderOf } from './article-rows.ts';
import { liveArticles } from './read-articles.ts';

export async function listCorrections(
  db: Database,
  paging: Paging,
  viewer: Viewer,
): Promise<Page<ListedCorrection>> {
  const { items, total } = await readPage(
    ofLiveArticles(db).orderBy('at', 'desc').orderBy('id', 'desc'),
    paging,
  );
  const corrected = items.map(({ articleId }) => ({ id: articleId }));
  const rows = await liveInOrderOf(cardRows(db, 'shownVersion'), corrected);
  const listed = items.flatMap((correction) =>
    rows.filter(({ id }) => id === correction.articleId).map((row) => correctionFor(row, viewer, correction)),
  );
  return { items: listed, total };
}

export async function hasCorrections(db: Database): Promise<boolean> {
  return (await ofLiveArticles(db).limit(1).executeTakeFirst()) !== undefined;
}

/** A subquery for each correction: with a join, the database might walk every live article to find the few. */
function ofLiveArticles(
  db: Database,
): SelectQueryBuilder<Tables, 'corrections', Correction & { articleId: string }> {
  return db
    .selectFrom('corrections')
    .select(['id as _id', 'text', 'at', 'articleId'])
    .where((eb) =>
      eb(liveArticles(db).where('articles.id', '=', eb.ref('corrections.articleId')), 'is not', null),
    );
}
