import { z } from 'zod';
import { articleForm, type Manuscript, version } from '#contract/calls/articles.ts';
import { optionalPicture, requiredPicture } from '#web/features/pictures/chosen-picture.ts';

/** The contract's article as a form holds it: plain text, and a picture that may still be a file. */
export const newArticle = articleForm.omit({ articleBody: true, imageDeleteUrl: true }).extend({
  articleDescription: articleForm.shape.articleDescription.unwrap(),
  articleImage: requiredPicture('Image'),
  version: version.optional(),
});
export const editedArticle = newArticle.extend({ articleImage: optionalPicture });
export type ArticleValues = z.output<typeof newArticle>;

export const blankArticle: ArticleValues = {
  articleTitle: '',
  standfirst: '',
  articleDescription: '',
  articleImage: '',
  imageAlt: '',
  imageCaption: '',
  imageCredit: '',
  publisherName: '',
  articleTags: [],
};

/** Lenient, because text that is past a limit must come back too. */
export const draftOfArticle = z
  .object({
    articleTitle: z.string(),
    standfirst: z.string(),
    articleDescription: z.string(),
    imageAlt: z.string(),
    imageCaption: z.string(),
    imageCredit: z.string(),
    publisherName: z.string(),
    articleTags: z.array(z.string()),
    version: z.number(),
  })
  .partial();

export function valuesOf(article: Manuscript): ArticleValues {
  return { ...blankArticle, ...draftOfArticle.parse(article), articleImage: article.articleImage ?? '' };
}
