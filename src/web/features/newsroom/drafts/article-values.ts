import { z } from 'zod';
import { byField, plainFields } from '#contract/article-fields.ts';
import { plainRule } from '#contract/calls/articles.ts';
import { draftText } from '#contract/calls/drafts.ts';
import { articleForm } from '#contract/calls/writing.ts';
import { msg, t } from '#contract/messages.ts';
import { optionalPicture, requiredPicture } from '#web/features/base/pictures/chosen-picture.ts';

const rules = articleForm.shape;

/** A draft's text under an article's rules, with a picture that may still be a file. */
export const newArticle = draftText.extend({
  articleTitle: rules.articleTitle,
  ...byField(plainFields, plainRule),
  articleBody: z.string().min(1, { error: () => t('Description field is required') }),
  articleImage: requiredPicture(msg('Image field is required')),
  publisherName: rules.publisherName,
});
export const editedArticle = newArticle.extend({ articleImage: optionalPicture });
export type ArticleValues = z.output<typeof newArticle>;
