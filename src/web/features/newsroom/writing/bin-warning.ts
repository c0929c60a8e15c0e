import { isCleared } from '#contract/article-status.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import { binDays } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';

/** What follows from deleting an article. */
export function binWarning(article: DeskCard): string {
  const { articleTitle, status, revisionStatus } = article;
  const loss =
    status === 'approved' ? ' and leaves the site' : status === 'scheduled' ? ' and loses its set time' : '';
  return [
    `“${articleTitle}” moves to the bin${loss}.`,
    ...(revisionStatus ? [t('That is the whole article, not only its edit.')] : []),
    `You can restore it for ${binDays} days${isCleared(article) ? ', and it comes back unpublished' : ''}.`,
  ].join(' ');
}
