import type { ReactNode } from 'react';
import { isRouteErrorResponse } from 'react-router';
import { t } from '#contract/messages.ts';
import type { ProblemDetails } from '#contract/problem.ts';
import { useAddress } from '#web/ui/address.ts';
import { buttonClass, ButtonLink } from '#web/ui/button.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';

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

/** It needs neither the site's settings nor a session. */
export function ErrorScreen({ failure }: { failure: Failure }): ReactNode {
  const { pathname, search } = useAddress();
  const { status } = failure;
  if (status === 404) return <NotFound />;
  return (
    <Page width="text" className="md:py-28">
      <PageHeader
        kicker={status ? t('Error {status}', { status }) : t('Error')}
        title={errorTitle(failure)}
        subtitle={explanationOf(failure)}
      />
      <div className="flex flex-wrap gap-3">
        <a href={pathname + search} className={buttonClass()}>
          {t('Try again')}
        </a>
        <a href="/" className={buttonClass({ variant: 'secondary' })}>
          {t('Back to Homepage')}
        </a>
      </div>
    </Page>
  );
}

export function NotFound(): ReactNode {
  return (
    <Page width="text" className="md:py-28">
      <PageHeader
        kicker={t('Error 404')}
        title={t('Page not found')}
        subtitle={t('The address may be mistyped, or the story may have been withdrawn.')}
      />
      <div className="flex flex-wrap gap-3">
        <ButtonLink to="/">{t('Back to Homepage')}</ButtonLink>
        <ButtonLink to="/allArticles" variant="secondary">
          {t('Search the articles')}
        </ButtonLink>
      </div>
    </Page>
  );
}

export function explanationOf({ detail }: Failure): string {
  return detail ?? t('This page could not be loaded. Check your connection and try again.');
}
