import type { ReactNode } from 'react';
import { prefixed } from '#contract/language-prefix.ts';
import { t } from '#contract/messages.ts';
import { errorTitle, explanationOf, type Failure } from '#web/shared/site/page-failure.ts';
import { useAddress } from '#web/ui/address.ts';
import { buttonClass, ButtonLink } from '#web/ui/button.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';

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
        <a href={prefixed(pathname + search)} className={buttonClass()}>
          {t('Try again')}
        </a>
        <a href={prefixed('/')} className={buttonClass({ variant: 'secondary' })}>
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
