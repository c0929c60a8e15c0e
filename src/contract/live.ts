import type { ArticleCard } from './calls/articles.ts';

export const updatesOnPage = 20;

export function isRunning({
  status,
  isLiveBlog,
  coverageEndedAt,
}: Pick<ArticleCard, 'status' | 'isLiveBlog' | 'coverageEndedAt'>): boolean {
  return status === 'approved' && isLiveBlog && coverageEndedAt === null;
}

/** What follows a story's address in a link to one update, on whichever page that now stands. */
export function updateLink(id: string, anchor = updateAnchor(id)): string {
  return `?update=${id}#${anchor}`;
}

export function updateAnchor(id: string): string {
  return `update-${id}`;
}

/** The screen from which staff post. */
export function liveDeskPath(articleId: string): string {
  return `/write/live/${articleId}`;
}

/** The address of a piece of HTML: a page of a story's updates, or what has changed among them. */
export function livePartPath(
  part: 'liveUpdates' | 'liveChanges',
  articleId: string,
  query: Partial<Record<'update' | 'gift' | 'own', string | null>>,
): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `/${part}/${articleId}?${new URLSearchParams(given).toString()}`;
}
