import type { Page } from '#contract/call.ts';
import type { OwnByline } from '#contract/calls/bylines.ts';
import type { Paging } from '#contract/fields.ts';
import { cardOf } from '#server/features/newsroom/articles/article-answers.ts';
import { cardRows, inOrderOf } from '#server/features/newsroom/articles/article-rows.ts';
import { readState } from '#server/features/newsroom/articles/article-state.ts';
import { namedIds } from '#server/features/newsroom/articles/bylines-of.ts';
import { listsPerson } from '#server/features/newsroom/articles/named-people.ts';
import type { Act } from '#server/platform/act.ts';
import { readPage } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { notFound } from '#server/platform/http/problem.ts';
import { takeNameOff } from './take-name-off.ts';

/** Whoever is named sees the story's card in every state, so that they can object before it is public. */
export async function listOwnBylines(db: Database, userId: string, paging: Paging): Promise<Page<OwnByline>> {
  const naming = db
    .selectFrom('revisions')
    .innerJoin('articles', 'articles.id', 'articleId')
    .select(['id', 'submittedAt'])
    .where(listsPerson(userId))
    .where((eb) => eb('revisions.version', 'in', [eb.ref('shownVersion'), eb.ref('articles.version')]))
    .where('authorId', 'is distinct from', userId)
    .where('status', '!=', 'binned')
    .distinct();
  const { items, total } = await readPage(
    db.selectFrom(naming.as('naming')).select('id').orderBy('submittedAt', 'desc').orderBy('id', 'desc'),
    paging,
  );
  const newest = await inOrderOf(cardRows(db, 'version'), items);
  const shown = await inOrderOf(cardRows(db, 'shownVersion'), items);
  return {
    total,
    items: shown.map((row) => {
      const edit = namedIds(row).includes(userId) ? undefined : newest.find(({ id }) => id === row.id);
      return { ...cardOf(edit ?? row), ownerName: row.ownerName, isInEdit: edit !== undefined };
    }),
  };
}

/** An owner changes their byline by an edit, like any other part of their article. */
export function removeOwnByline(db: Database, articleId: string, userId: string, act: Act): Promise<void> {
  return inTransaction(db, async (tx) => {
    const { authorId } = await readState(tx, articleId);
    if (authorId === userId || (await takeNameOff(tx, userId, articleId)).length === 0)
      throw notFound('article');
    await record(tx, act, 'article.bylineRemoved', articleId);
  });
}
