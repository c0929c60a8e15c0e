import type { ReactNode } from 'react';
import { isRouteErrorResponse, useLocation } from 'react-router';
import { t } from '#contract/messages.ts';
import type { ProblemDetails } from '#contract/problem.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';

export function errorTitle(error: unknown): string {
  return isNotFound(error) ? t('Page not found') : t('Something went wrong');
}

/** What a route's `ErrorBoundary` shows. It needs neither the site's settings nor a session. */
export function ErrorScreen({ error }: { error: unknown }): ReactNode {
  const { pathname, search } = useLocation();
  if (isNotFound(error)) return <NotFound />;
  return (
    <Page width="text" className="md:py-28">
      <PageHeader
        kicker={isRouteErrorResponse(error) ? `Error ${error.status}` : t('Error')}
        title={errorTitle(error)}
        subtitle={explanationOf(error)}
      />
      <div className="flex flex-wrap gap-3">
        <ButtonLink to={pathname + search} reloadDocument>
          {t('Try again')}
        </ButtonLink>
        <ButtonLink to="/" variant="secondary" reloadDocument>
          {t('Back to Homepage')}
        </ButtonLink>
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

function isNotFound(error: unknown): boolean {
  return isRouteErrorResponse(error) && error.status === 404;
}

export function explanationOf(error: unknown): string {
  const problem = isRouteErrorResponse(error) ? (error.data as Partial<ProblemDetails> | null) : null;
  return problem?.detail ?? t('This page could not be loaded. Check your connection and try again.');
}
