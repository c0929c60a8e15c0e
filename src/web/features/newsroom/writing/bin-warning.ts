import { isCleared } from '#contract/article-status.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import { binDays } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';

/** What follows from deleting an article. */
export function binWarning(article: DeskCard): string {
  return joinSentences(
    whatIsLost(article),
    article.revisionStatus && t('That is the whole article, not only its edit.'),
    isCleared(article)
      ? t(
          'You can restore it for {days, plural, one {# day} other {# days}}, and it comes back unpublished.',
          { days: binDays },
        )
      : t('You can restore it for {days, plural, one {# day} other {# days}}.', { days: binDays }),
  );
}

function whatIsLost({ articleTitle: title, status }: DeskCard): string {
  if (status === 'approved') return t('“{title}” moves to the bin and leaves the site.', { title });
  if (status === 'scheduled') return t('“{title}” moves to the bin and loses its set time.', { title });
  return t('“{title}” moves to the bin.', { title });
}
