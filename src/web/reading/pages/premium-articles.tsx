import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { pageContext } from '#web/api/read.server.ts';
import { ArticleGrid } from '#web/features/newsroom/articles/article-grid.tsx';
import { type Listing, readListing, statusOf } from '#web/features/newsroom/articles/listing.server.ts';
import { requirePass } from '#web/shared/session/guards.server.ts';
import { unlistedPage } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { PageRequest, ShownPage } from '../reading-page.ts';

export async function premiumArticlesPage({ context, url, site }: PageRequest): Promise<ShownPage> {
  requirePass({ context, url });
  const listing = await readListing(url, (page) =>
    context.get(pageContext).read('GET /premiumArticles', { query: { page } }),
  );
  return {
    status: statusOf(listing),
    meta: unlistedPage(site, t('Premium Articles')),
    content: <PremiumArticles listing={listing} />,
  };
}

function PremiumArticles({ listing }: { listing: Listing }): ReactNode {
  return (
    <Page>
      <PageHeader
        title={t('Premium Articles')}
        subtitle={t('The stories that your pass unlocks, newest first.')}
      />
      <ArticleGrid
        listing={listing}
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
