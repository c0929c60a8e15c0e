import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { pageContext } from '#web/api/read.server.ts';
import { ArticleGrid } from '#web/features/newsroom/articles/article-grid.tsx';
import {
  type Listed,
  readListing,
  withListingStatus,
} from '#web/features/newsroom/articles/listing.server.ts';
import { requirePass } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.premiumArticles.ts';

export async function loader({ context, url }: Route.LoaderArgs): Promise<Listed> {
  requirePass({ context, url });
  const listing = await readListing(url, (page) =>
    context.get(pageContext).read('GET /premiumArticles', { query: { page } }),
  );
  return withListingStatus({ listing });
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Premium Articles'));
}

export default function PremiumArticles({ loaderData }: Route.ComponentProps): ReactNode {
  return (
    <Page>
      <PageHeader
        title={t('Premium Articles')}
        subtitle={t('The stories that your pass unlocks, newest first.')}
      />
      <ArticleGrid
        listing={loaderData.listing}
        empty={
          <EmptyState
            title={t('No premium articles yet.')}
            action={<ButtonLink to="/allArticles">{t('Browse all articles')}</ButtonLink>}
          >
            {t('They appear here as soon as they are published.')}
          </EmptyState>
        }
      />
    </Page>
  );
}
