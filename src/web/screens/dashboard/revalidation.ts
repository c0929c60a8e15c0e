import type { ShouldRevalidateFunctionArgs } from 'react-router';

/** Paging or filtering reloads nothing around the list, so that a failure leaves the desk and its menu standing. */
export function isTurningDeskList({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return (
    currentUrl.pathname.startsWith('/dashboard/') &&
    currentUrl.pathname === nextUrl.pathname &&
    currentUrl.search !== nextUrl.search
  );
}
