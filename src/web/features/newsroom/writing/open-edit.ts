import type { Manuscript } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { type Actor, can } from '#contract/permissions.ts';
import { api } from '#web/api/api.ts';
import { localCopies } from '#web/features/newsroom/drafts/local-copies.ts';
import { freshDraft, openDraft, type OpenedDraft } from '#web/features/newsroom/drafts/open-draft.ts';

/** An editor gets the approved text, unless they ask for the author's edit of it. An unsent edit goes on. */
export async function openEdit(me: Actor, listed: Manuscript, wantsAuthors: boolean): Promise<OpenedDraft> {
  const article =
    can(me, 'articles.review') && listed.revisionStatus && !wantsAuthors
      ? await readApprovedText(listed)
      : listed;
  // An editor's draft of another version may hold words that were never approved, so it does not open unasked.
  const fits = (draft: Pick<OpenedDraft, 'articleId' | 'articleVersion'>): boolean =>
    draft.articleId === article._id &&
    (!can(me, 'articles.review') || draft.articleVersion === article.version);
  const draftId =
    localCopies(me.id).findLast(fits)?.draftId ??
    // Without the list the edit begins a second draft, and the first stays as it is.
    (await api('GET /drafts').catch(() => [])).find(fits)?._id;
  return draftId ? openDraft(me.id, draftId, article) : freshDraft(me.id, article);
}

/** The draft has no article if it has become that of a new one. */
export async function resumeEdit(me: Actor, draftId: string): Promise<OpenedDraft> {
  const opened = await openDraft(me.id, draftId);
  const { article } = opened;
  if (!article && (opened.articleId || opened.draftId !== draftId)) {
    throw new Error(t('It was submitted or discarded, or its article is out of reach.'));
  }
  const isBesideEdit =
    can(me, 'articles.review') && article?.revisionStatus && opened.articleVersion !== article.version;
  return isBesideEdit ? { ...opened, article: await readApprovedText(article) } : opened;
}

/** For editors: the text that stands beside an author's edit, under its own number. Without an edit, the only text. */
export async function readApprovedText({ _id: id }: Pick<Manuscript, '_id'>): Promise<Manuscript> {
  const { live, ...newest } = await api('GET /articles/:id', { params: { id } });
  return live ? { ...live, version: live.shownVersion } : newest;
}

export function isAuthorsEdit({ version, shownVersion }: Manuscript): boolean {
  return version !== shownVersion;
}
