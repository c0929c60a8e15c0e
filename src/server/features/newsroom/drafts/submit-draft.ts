import type { Answer } from '#contract/api.ts';
import { blankText } from '#contract/calls/drafts.ts';
import type { ArticleEdit } from '#contract/calls/writing.ts';
import { t } from '#contract/messages.ts';
import type { Actor } from '#contract/permissions.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { conflict, notFound, type Problem } from '#server/platform/http/problem.ts';
import { mayOpenDraft } from './draft-access.ts';
import { keepInHistory } from './keep-history.ts';
import { type DraftRow, lockDraft } from './lock-draft.ts';
import { fromStored, type StoredText, toStored } from './stored-text.ts';

export function alreadySubmitted(): Problem {
  return conflict(t('This draft has already been submitted, so this text was not sent.'), 'draft-submitted');
}

/** Call this inside the transaction that makes the article, before it does. The draft's writer will be its author. */
export async function claimDraft(
  tx: Database,
  form: ArticleEdit,
  sender: Actor,
  act: Act,
): Promise<DraftRow | undefined> {
  if (!form.draftId) return undefined;
  const draft = await lockDraft(tx, { id: form.draftId, articleId: null }, sender, act.at);
  if (draft.submittedAt) throw alreadySubmitted();
  const { draftVersion: seen = draft.version } = form;
  if (seen === draft.version || draft.json === textOf(form).json) return draft;
  if (draft.version === 0) throw notFound('draft');
  throw conflict(t('A colleague has saved this draft since you read it, so it was not sent.'), 'stale-draft');
}

/** Call this inside the same transaction, once the article is there. */
export async function closeDraft(
  tx: Database,
  draft: DraftRow,
  form: ArticleEdit,
  articleId: string,
  act: Act,
): Promise<void> {
  const moved = { draftId: null, articleId };
  for (const table of ['previewLinks', 'marginComments'] as const)
    await tx.updateTable(table).set(moved).where('draftId', '=', draft.id).execute();
  await tx
    .updateTable('notifications')
    .set(moved)
    .where('draftId', '=', draft.id)
    .where('kind', '=', 'marginComment')
    .execute();
  for (const table of ['storyMailings', 'storySwitches'] as const)
    await tx.updateTable(table).set({ storyId: articleId }).where('storyId', '=', draft.id).execute();
  const sent = textOf(form);
  if (draft.json !== sent.json) await keepInHistory(tx, draft, draft, 'replaced');
  await tx
    .updateTable('drafts')
    .set({ ...sent, articleId, submittedAt: act.at.toISOString(), version: draft.version + 1 })
    .where('id', '=', draft.id)
    .execute();
}

/** Runs `submit`. The same draft sent again gives the article that it became the first time. */
export async function submitOnce(
  db: Database,
  form: ArticleEdit,
  sender: Actor,
  submit: () => Promise<Answer<'POST /articles'>>,
): Promise<Answer<'POST /articles'>> {
  try {
    return await submit();
  } catch (error) {
    const earlier = await db
      .selectFrom('drafts')
      .innerJoin('articles', 'articles.id', 'articleId')
      .select(['articles.id', 'status', 'publishAt', 'json', 'drafts.authorId', 'sharedAt'])
      .where('drafts.id', '=', form.draftId ?? '')
      .where('drafts.submittedAt', 'is not', null)
      .executeTakeFirst();
    if (earlier?.json !== textOf(form).json || !mayOpenDraft(earlier, sender)) throw error;
    return {
      insertedId: earlier.id,
      isLive: earlier.status === 'approved' || undefined,
      publishAt: earlier.publishAt ?? undefined,
    };
  }
}

/** Follows the edit, which is harmless to repeat: a stop between the two only leaves the draft open. */
export async function closeDraftOfEdit(
  db: Database,
  edit: ArticleEdit,
  articleId: string,
  act: Act,
): Promise<void> {
  if (!edit.draftId) return;
  await inTransaction(db, async (tx) => {
    const draft = await tx
      .updateTable('drafts')
      .set({ submittedAt: act.at.toISOString() })
      .where('id', '=', edit.draftId ?? '')
      .where('authorId', '=', act.actorId)
      .where('articleId', '=', articleId)
      .where('submittedAt', 'is', null)
      .returningAll()
      .executeTakeFirst();
    if (draft && draft.json !== textOf(edit, draft).json) await keepInHistory(tx, draft, draft, 'replaced');
  });
}

function textOf(form: ArticleEdit, earlier?: StoredText): StoredText {
  const given = Object.entries<unknown>(form).filter(([, value]) => value !== undefined && value !== null);
  return toStored({ ...(earlier ? fromStored(earlier) : blankText), ...Object.fromEntries(given) });
}
