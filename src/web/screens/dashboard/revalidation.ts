import type { ShouldRevalidateFunctionArgs } from 'react-router';
import { unprefixed } from '#contract/language-prefix.ts';

/** Paging or filtering reloads nothing around the list, so that a failure leaves the desk and its menu standing. */
export function isTurningDeskList({ currentUrl, nextUrl }: ShouldRevalidateFunctionArgs): boolean {
  return (
    unprefixed(currentUrl.pathname).startsWith('/dashboard/') &&
    currentUrl.pathname === nextUrl.pathname &&
    currentUrl.search !== nextUrl.search
  );
}
