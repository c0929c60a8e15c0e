import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { loadReport, type ReportPage } from '#web/features/audience/analytics/load-report.server.ts';
import { ReadershipReport } from '#web/features/audience/analytics/readership-report.tsx';
import { requireSignedIn } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.myArticles_.readership.ts';

export function loader(request: Route.LoaderArgs): Promise<ReportPage> {
  requireSignedIn(request);
  return loadReport(request, 'mine');
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('My Readership'));
}

export default function MyReadership({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <Page>
      <PageHeader
        title={t('My Readership')}
        subtitle={t('How your own articles were read.')}
        actions={
          <ButtonLink to="/myArticles" variant="secondary">
            {t('Back to My Articles')}
          </ButtonLink>
        }
      />
      <ReadershipReport {...loaderData} />
    </Page>
  );
}
