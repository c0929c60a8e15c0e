import type { Manuscript } from '#contract/calls/articles.ts';
import { api } from '#web/api/api.ts';
import { localCopies } from '#web/features/drafts/local-copies.ts';
import { freshDraft, openDraft, type OpenedDraft } from '#web/features/drafts/open-draft.ts';

interface Writer {
  _id: string;
  isAdmin: boolean;
}

/** An editor gets the approved text, unless they ask for the author's edit of it. An unsent edit goes on. */
export async function openEdit(me: Writer, listed: Manuscript, wantsAuthors: boolean): Promise<OpenedDraft> {
  const article =
    me.isAdmin && listed.revisionStatus && !wantsAuthors ? await readApprovedText(listed) : listed;
  // An editor's draft of another version may hold words that were never approved, so it does not open unasked.
  const fits = (draft: Pick<OpenedDraft, 'articleId' | 'articleVersion'>): boolean =>
    draft.articleId === article._id && (!me.isAdmin || draft.articleVersion === article.version);
  const draftId =
    localCopies(me._id).findLast(fits)?.draftId ??
    // Without the list the edit begins a second draft, and the first stays as it is.
    (await api('GET /drafts').catch(() => [])).find(fits)?._id;
  return draftId ? openDraft(me._id, draftId, article) : freshDraft(me._id, article);
}

/** The draft has no article if it has become that of a new one. */
export async function resumeEdit(me: Writer, draftId: string): Promise<OpenedDraft> {
  const opened = await openDraft(me._id, draftId);
  const { article } = opened;
  if (!article && (opened.articleId || opened.draftId !== draftId)) {
    throw new Error('It was submitted or discarded, or its article is out of reach.');
  }
  const isBesideEdit = me.isAdmin && article?.revisionStatus && opened.articleVersion !== article.version;
  return isBesideEdit ? { ...opened, article: await readApprovedText(article) } : opened;
}

/** For editors: the text that stands beside an author's edit, under its own number. Without an edit, the only text. */
export async function readApprovedText({ _id: id }: Manuscript): Promise<Manuscript> {
  const { live, ...newest } = await api('GET /articles/:id', { params: { id } });
  return live ? { ...live, version: live.shownVersion } : newest;
}

export function isAuthorsEdit({ version, shownVersion }: Manuscript): boolean {
  return version !== shownVersion;
}
