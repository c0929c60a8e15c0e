import { isRouteErrorResponse } from 'react-router';
import { t } from '#contract/messages.ts';
import type { ProblemDetails } from '#contract/problem.ts';

/** What is known of why a page cannot be shown. */
export type Failure = Partial<Pick<ProblemDetails, 'status' | 'detail'>>;

/** From what a route's `ErrorBoundary` is given. */
export function failureOf(error: unknown): Failure {
  if (!isRouteErrorResponse(error)) return {};
  return { status: error.status, detail: (error.data as Failure | null)?.detail };
}

export function errorTitle({ status }: Failure): string {
  return status === 404 ? t('Page not found') : t('Something went wrong');
}

export function explanationOf({ detail }: Failure): string {
  return detail ?? t('This page could not be loaded. Check your connection and try again.');
}
