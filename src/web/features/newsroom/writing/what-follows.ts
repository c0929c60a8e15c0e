import type { Manuscript } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { type Actor, can } from '#contract/permissions.ts';

/** What updating does to an article in this state. */
export function whatFollows({ status, wasLive, authorId }: Manuscript, actor: Actor | undefined): string {
  const isEditor = can(actor, 'articles.review');
  const mayPublish = can(actor, 'articles.publish', { ownerId: authorId });
  if (status === 'binned') return t('This article is in the bin.');
  if (status === 'unpublished' && !wasLive) {
    return isEditor
      ? t('This article stays a draft until you publish it.')
      : t('Updating sends this draft to the editors for review.');
  }
  if (status === 'unpublished' && isEditor)
    return t('This article stays unpublished until you publish it again.');
  if (['decline', 'changesRequested', 'unpublished'].includes(status))
    return t('Updating sends this article back to the editors for review.');
  if (status === 'pending') return t('This article is waiting for review. Editors will read this version.');
  if (status === 'scheduled') {
    return mayPublish
      ? t('This article is scheduled, and will go live as you save it here.')
      : t('Your edit will wait for review. Unless it is approved in time, the scheduled version goes live.');
  }
  return mayPublish
    ? t('This article is live, and readers will see what you save here at once.')
    : t('Your edit will wait for review. Until then, readers see the approved version.');
}
