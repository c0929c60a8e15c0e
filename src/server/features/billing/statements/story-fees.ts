import { detailsPath } from '#contract/addresses.ts';
import type { Answer } from '#contract/api.ts';
import type { FeeForm } from '#contract/calls/statements.ts';
import { t } from '#contract/messages.ts';
import { currencyOf } from '#contract/plans.ts';
import { holdSettings } from '#server/features/base/site/site-settings.ts';
import { articleAt } from '#server/features/newsroom/articles/article-at.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { conflict, invalidField, notFound } from '#server/platform/http/problem.ts';
import { keepAnswer } from '#server/platform/idempotency.ts';
import { newId } from '#server/platform/ids.ts';
import { noShare } from './revenue-share.ts';

/** The fee keeps the story's title and payee, so a later edit or move cannot alter a statement. */
export function agreeFee(
  db: Database,
  { article, to, amount }: FeeForm,
  act: Act,
): Promise<Answer<'POST /storyFees'>> {
  return inTransaction(db, async (tx) => {
    const settings = await holdSettings(tx);
    if (!settings.revenueShare) throw noShare();
    const { articleId, title, authorId, ...publisher } = await tx
      .selectFrom('articles')
      .innerJoin('revisions', (join) =>
        join.onRef('articleId', '=', 'articles.id').onRef('revisions.version', '=', 'shownVersion'),
      )
      .innerJoin('publishers', 'publishers.id', 'articles.publisherId')
      .select(['articleId', 'title', 'authorId', 'articles.publisherId', 'name as publisherName'])
      .where('articles.id', '=', (await articleAt(tx, pathOf(article))) ?? '')
      .executeTakeFirstOrThrow(() =>
        invalidField('article', t('No live story of this paper has this address')),
      );
    if (to === 'author' && !authorId)
      throw invalidField('to', t('The author of this story has no account here'));

    const id = newId();
    const fee = { amount, currency: currencyOf(settings.plans) };
    await tx
      .insertInto('storyFees')
      .values({ id, articleId, title, ...fee, ...(to === 'author' ? { authorId } : publisher) })
      .execute();
    await record(tx, act, 'fee.agreed', articleId, fee);
    return keepAnswer(tx, act, 'POST /storyFees', { insertedId: id });
  });
}

export function withdrawFee(db: Database, id: string, act: Act): Promise<void> {
  return inTransaction(db, async (tx) => {
    await holdSettings(tx);
    const { articleId, amount, currency, statementId } = await tx
      .selectFrom('storyFees')
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => notFound('fee'));
    if (statementId) throw conflict(t('This fee is on a closed statement, which never changes.'));
    await tx.deleteFrom('storyFees').where('id', '=', id).execute();
    await record(tx, act, 'fee.withdrawn', articleId ?? id, { amount, currency });
  });
}

function pathOf(idOrAddress: string): string {
  return idOrAddress.includes('/')
    ? idOrAddress.replace(/^(?:https?:\/\/)?[^/]*/i, '')
    : detailsPath(idOrAddress);
}
