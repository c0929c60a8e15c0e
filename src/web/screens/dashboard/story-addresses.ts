import type { DeskCard } from '#contract/calls/articles.ts';
import type { DraftCard } from '#contract/calls/drafts.ts';
import { type Actor, can } from '#contract/permissions.ts';
import { writeAddress } from '#web/shared/site/write-address.ts';

/** Where this person works on an article. A moderator writes as a reader does. */
export function workAddress({ _id, status }: DeskCard, actor: Actor): string {
  if (status === 'binned') return can(actor, 'articles.review') ? '/dashboard/bin' : '/myArticles/bin';
  return can(actor, 'articles.publish') ? writeAddress({ articleId: _id }) : '/myArticles';
}

export function draftAddress({ _id, articleId }: Pick<DraftCard, '_id' | 'articleId'>, actor: Actor): string {
  if (can(actor, 'articles.publish')) return writeAddress({ draftId: _id });
  return `${articleId ? '/myArticles' : '/addArticles'}?draft=${_id}`;
}
