import type { ReactNode } from 'react';
import { pageTitle } from '#web/features/site/page-title.ts';
import { useEdition } from '#web/features/site/use-site.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.expiredSubscription.ts';

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, 'Subscription expired');
}

export default function ExpiredSubscription(): ReactNode {
  const hasPass = useEdition().audience === 'passHolder';
  return (
    <Page width="text" className="md:py-28">
      <PageHeader
        kicker="Premium"
        title={hasPass ? 'Premium Articles Are Open to You' : 'Your Subscription Has Expired'}
        subtitle={
          hasPass
            ? 'There is nothing to renew yet. A pass that you buy now starts when the running one ends.'
            : 'Premium articles need a running pass. Renew yours, or buy your first, to read on. Everything else stays free.'
        }
      />
      <div className="flex flex-wrap gap-3 border-t pt-8">
        <ButtonLink to="/subscriptions">Renew Subscription</ButtonLink>
        <ButtonLink to="/allArticles" variant="secondary">
          Browse the Articles
        </ButtonLink>
      </div>
    </Page>
  );
}
