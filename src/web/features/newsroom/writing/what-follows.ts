import type { Manuscript } from '#contract/calls/articles.ts';
import { type Actor, can } from '#contract/permissions.ts';

/** What updating does to an article in this state. */
export function whatFollows({ status, wasLive, authorId }: Manuscript, actor: Actor | undefined): string {
  const isEditor = can(actor, 'articles.review');
  const mayPublish = can(actor, 'articles.publish', { ownerId: authorId });
  if (status === 'binned') return 'This article is in the bin.';
  if (status === 'unpublished' && !wasLive) {
    return isEditor
      ? 'This article stays a draft until you publish it.'
      : 'Updating sends this draft to the editors for review.';
  }
  if (status === 'unpublished' && isEditor)
    return 'This article stays unpublished until you publish it again.';
  if (['decline', 'changesRequested', 'unpublished'].includes(status))
    return 'Updating sends this article back to the editors for review.';
  if (status === 'pending') return 'This article is waiting for review. Editors will read this version.';
  if (status === 'scheduled') {
    return mayPublish
      ? 'This article is scheduled, and will go live as you save it here.'
      : 'Your edit will wait for review. Unless it is approved in time, the scheduled version goes live.';
  }
  return mayPublish
    ? 'This article is live, and readers will see what you save here at once.'
    : 'Your edit will wait for review. Until then, readers see the approved version.';
}
