import type { ArticleForm } from '#contract/calls/articles.ts';
import { checkMaySubmit } from '#server/features/accounts/check-may-submit.ts';
import { closeDraft } from '#server/features/drafts/submit-draft.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { foldTitle } from '#server/platform/fold.ts';
import { keepAnswer } from '#server/platform/idempotency.ts';
import { newId } from '#server/platform/ids.ts';
import { blankCopy, type Copy, reviseCopy, storeRevision } from './revision.ts';

/** The actor is the author. Nothing in the form decides author, date, status or premium mark. */
export async function submitArticle(db: Database, form: ArticleForm, act: Act): Promise<string> {
  const copy = await reviseCopy(db, blankCopy, form);
  return inTransaction(db, async (tx) => {
    await checkMaySubmit(tx, act.actorId);
    const id = await insertPending(tx, copy, act);
    await closeDraft(tx, form, id, act);

    await keepAnswer(tx, act, 'POST /articles', { insertedId: id });
    return id;
  });
}

/** Called inside a transaction. Gives the new article's id. */
export async function insertPending(tx: Database, copy: Copy, act: Act): Promise<string> {
  const id = newId();
  const at = act.at.toISOString();
  await tx
    .insertInto('articles')
    .values({
      id,
      authorId: act.actorId,
      status: 'pending',
      version: 1,
      shownVersion: 1,
      publisherId: copy.publisherId,
      foldedTitle: foldTitle(copy.title),
      postedAt: at,
      submittedAt: at,
    })
    .execute();
  await storeRevision(tx, id, 1, copy, act);
  await record(tx, act, 'article.submitted', id, { title: copy.title, joinsQueue: true });
  return id;
}
