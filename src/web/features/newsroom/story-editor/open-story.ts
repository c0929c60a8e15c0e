import type { Manuscript } from '#contract/calls/articles.ts';
import type { DraftText } from '#contract/calls/drafts.ts';
import { canonicalTag } from '#contract/language-tags.ts';
import { type Actor, can } from '#contract/permissions.ts';
import { api } from '#web/api/api.ts';
import { textOfArticle } from '#web/features/newsroom/drafts/draft-text.ts';
import { freshDraft, type OpenedDraft, readDraft } from '#web/features/newsroom/drafts/open-draft.ts';
import { openEdit, readApprovedText, resumeEdit } from '#web/features/newsroom/writing/open-edit.ts';
import type { StoryTarget } from '#web/shared/site/write-address.ts';

export async function openStory(
  me: Actor,
  { draftId, articleId, wantsAuthors = false, translation }: StoryTarget,
  publisherName: string,
): Promise<OpenedDraft> {
  const openArticle = async (id: string): Promise<OpenedDraft> =>
    openEdit(me, await readArticle(id), wantsAuthors);
  if (draftId) {
    return resumeEdit(me, draftId).catch(async (error: unknown) => {
      // The address of a draft that has been sent leads on to its article.
      const id = articleId ?? (await readDraft(draftId).catch(() => undefined))?.articleId;
      if (!id) throw error;
      return openArticle(id);
    });
  }
  if (articleId) return openArticle(articleId);
  const fresh = freshDraft(me.id);
  if (translation) return { ...fresh, text: await textToTranslate(translation) };
  return { ...fresh, text: { ...fresh.text, publisherName } };
}

/** A copy to type over, so that its pictures, blocks and cut stay in their places. */
async function textToTranslate({
  originalId,
  language,
}: NonNullable<StoryTarget['translation']>): Promise<DraftText> {
  const original = await api('GET /originals/:id', { params: { id: originalId } });
  return {
    ...textOfArticle({ ...original, imageDeleteUrl: null, authorId: null }),
    searchTitle: '',
    searchDescription: '',
    language: canonicalTag(language) ?? '',
    translationOf: original._id,
    translatedFrom: String(original.shownVersion),
  };
}

/** Where an article has two texts, an editor gets the approved one unless they ask for the author's. */
export function readStory(me: Actor, id: string, wantsAuthors = false): Promise<Manuscript> {
  return can(me, 'articles.review') && !wantsAuthors ? readApprovedText({ _id: id }) : readArticle(id);
}

function readArticle(id: string): Promise<Manuscript> {
  return api('GET /articles/:id', { params: { id } });
}
