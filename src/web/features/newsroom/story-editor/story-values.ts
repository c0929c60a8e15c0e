import { z } from 'zod';
import { t } from '#contract/messages.ts';
import { editedArticle } from '#web/features/newsroom/drafts/article-values.ts';

/** An article's rules, in the words of a page that has no labels. */
export const storyValues = editedArticle.extend({
  articleTitle: z
    .string()
    .regex(/\S/, { error: () => t('The story needs a headline.') })
    .pipe(editedArticle.shape.articleTitle),
  articleBody: z.string().min(1, { error: () => t('The story needs some text.') }),
});
