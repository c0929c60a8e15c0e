import type { Answer } from '#contract/api.ts';
import type { ArticleEdit, Manuscript } from '#contract/calls/articles.ts';
import type { DraftText } from '#contract/calls/drafts.ts';
import { api } from '#web/api/api.ts';
import { textOfArticle } from '#web/features/drafts/draft-text.ts';

export function saveEdit(
  article: Manuscript,
  text: DraftText,
  basis: Pick<ArticleEdit, 'version' | 'draftId'>,
): Promise<Answer<'PATCH /myArticles/:id'>> {
  // A body that was not touched is not sent, so that plain text does not count as rewritten.
  // Without a version the edit replaces a newer one, whose body may differ.
  const isRewritten = basis.version === undefined || text.articleBody !== textOfArticle(article).articleBody;
  return api('PATCH /myArticles/:id', {
    params: { id: article._id },
    body: {
      ...text,
      ...basis,
      articleBody: isRewritten ? text.articleBody : undefined,
      articleImage: text.articleImage || undefined,
      imageDeleteUrl: text.imageDeleteUrl || undefined,
    },
  });
}
