import type { DeskCard } from './calls/articles.ts';
import type { ArticleEdit } from './calls/writing.ts';

/** Whether the public reads it, or will without another decision. */
export function isCleared({ status }: Pick<DeskCard, 'status'>): boolean {
  return status === 'approved' || status === 'scheduled';
}

/** Whether it is in the desk's queue, as a new article or as an edit of a cleared one. */
export function awaitsDecision(article: Pick<DeskCard, 'status' | 'revisionStatus'>): boolean {
  return (isCleared(article) ? article.revisionStatus : article.status) === 'pending';
}

/** The state of its newest text. An edit of an article that is off the site is held, and in no queue. */
export function standingOf(
  article: Pick<DeskCard, 'status' | 'revisionStatus'>,
): 'approved' | 'pending' | 'held' | 'decline' | 'changesRequested' {
  const state = article.revisionStatus ?? article.status;
  if (state === 'pending') return awaitsDecision(article) ? state : 'held';
  return state === 'decline' || state === 'changesRequested' ? state : 'approved';
}

/** What an editor's form says that it holds, when it holds the newest text. */
export function basisOf(
  article: Pick<DeskCard, 'status' | 'revisionStatus'>,
): NonNullable<ArticleEdit['basis']> {
  const standing = standingOf(article);
  return standing === 'held' ? 'pending' : standing;
}
