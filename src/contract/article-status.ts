import type { DeskCard } from './calls/articles.ts';

/** Whether the public reads it, or will without another decision. */
export function isCleared({ status }: Pick<DeskCard, 'status'>): boolean {
  return status === 'approved' || status === 'scheduled';
}

/** Whether it is in the desk's queue, as a new article or as an edit of a cleared one. */
export function awaitsDecision(article: Pick<DeskCard, 'status' | 'revisionStatus'>): boolean {
  return (isCleared(article) ? article.revisionStatus : article.status) === 'pending';
}
