import type { Answer } from '#contract/api.ts';
import type { ArticleForm } from '#contract/calls/writing.ts';
import { can } from '#contract/permissions.ts';
import { setAccess } from '#server/features/newsroom/articles/access.ts';
import { goLive } from '#server/features/newsroom/articles/go-live.ts';
import {
  blankCopy,
  type Copy,
  reviseCopy,
  storeRevision,
} from '#server/features/newsroom/articles/revision.ts';
import { claimDraft, closeDraft } from '#server/features/newsroom/drafts/submit-draft.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { foldTitle } from '#server/platform/fold.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import { keepAnswer } from '#server/platform/idempotency.ts';
import { newId } from '#server/platform/ids.ts';
import { checkMaySubmit } from './check-may-submit.ts';

/** Nothing in the form decides author or date, nor status or access unless the author's role allows it. */
export async function submitArticle(
  db: Database,
  form: ArticleForm,
  author: Account,
  act: Act,
): Promise<Answer<'POST /articles'>> {
  const copy = await reviseCopy(db, blankCopy, form);
  const publishes = form.publish === true && can(author, 'articles.publish');
  return inTransaction(db, async (tx) => {
    await checkMaySubmit(tx, author.id);
    const draft = await claimDraft(tx, form, author, act);
    const id = await insertPending(tx, copy, act, !publishes, draft?.authorId);
    if (draft) await closeDraft(tx, draft, form, id, act);
    if (can(author, 'articles.review')) await setAccess(tx, id, form.access, act);
    if (publishes) await publishDirectly(tx, id, 1, act);
    return keepAnswer(tx, act, 'POST /articles', { insertedId: id, isLive: publishes || undefined });
  });
}

/** Called inside a transaction that holds the article, whose shown version is `version`. */
export async function publishDirectly(tx: Database, id: string, version: number, act: Act): Promise<void> {
  await goLive(tx, [id], act);
  await record(tx, act, 'article.publishedDirectly', id, { version });
}

/** Called inside a transaction. Gives the new article's id. */
export async function insertPending(
  tx: Database,
  copy: Copy,
  act: Act,
  joinsQueue = true,
  authorId = act.actorId,
): Promise<string> {
  const id = newId();
  const at = act.at.toISOString();
  await tx
    .insertInto('articles')
    .values({
      id,
      authorId,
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
  await record(tx, act, 'article.submitted', id, { title: copy.title, joinsQueue });
  return id;
}
