import type { Answer } from '#contract/api.ts';
import type { Manuscript } from '#contract/calls/articles.ts';
import { storableText } from '#contract/fields.ts';
import { api } from '#web/api/api.ts';
import { storePicture } from '#web/features/pictures/chosen-picture.ts';
import type { ArticleValues } from './article-values.ts';

export async function saveEdit(
  article: Manuscript,
  { articleImage, articleDescription, ...rest }: ArticleValues,
): Promise<Answer<'PATCH /myArticles/:id'>> {
  const { address, deleteAddress } = await storePicture(articleImage, 'articleImage');
  // Plain text replaces rich formatting, so text that was not touched is not sent.
  const isRewritten = articleDescription !== storableText(article.articleDescription);
  return api('PATCH /myArticles/:id', {
    params: { id: article._id },
    body: {
      ...rest,
      articleDescription: isRewritten ? articleDescription : undefined,
      articleImage: address || undefined,
      imageDeleteUrl: deleteAddress,
    },
  });
}
