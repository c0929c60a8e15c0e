import type { ShouldRevalidateFunctionArgs } from 'react-router';

/** The desk's article list fetches its own pages, so that a failure shows in the list and replaces nothing else. */
export function isTurningDeskList({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return (
    [currentUrl, nextUrl].every(({ pathname }) => pathname === '/dashboard/allArticles') &&
    currentUrl.search !== nextUrl.search
  );
}
