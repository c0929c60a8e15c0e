import { z } from 'zod';
import { t } from '#contract/messages.ts';
import { editedArticle } from '#web/features/newsroom/drafts/article-values.ts';
import { whyNoInstant } from '#web/shared/formats/wall-clock.ts';

const timeOrNone = z.string().refine((time) => time === '' || isInstant(time), {
  error: ({ input }) => whyNoInstant(String(input)),
});

/** An article's rules, in the words of a page that has no labels. */
export const storyValues = editedArticle.extend({
  articleTitle: z
    .string()
    .regex(/\S/, { error: () => t('The story needs a headline.') })
    .pipe(editedArticle.shape.articleTitle),
  articleBody: z.string().min(1, { error: () => t('The story needs some text.') }),
  postedDate: timeOrNone,
  publishAt: timeOrNone,
});

/** A time that is only half typed stands in the form as it is, so that it is never taken for none. */
export function isInstant(time: string): boolean {
  return z.iso.datetime({ offset: true }).safeParse(time).success;
}
