import type { ReactNode } from 'react';
import type { Publisher } from '#contract/calls/publishers.ts';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import { pageContext, read } from '#web/api/read.server.ts';
import { requirePresentAddress } from '#web/features/base/addresses/present-address.server.ts';
import { publicPage } from '#web/features/base/addresses/public-page.ts';
import { ArticleGrid } from '#web/features/newsroom/articles/article-grid.tsx';
import { type Listing, readListing, statusOf } from '#web/features/newsroom/articles/listing.server.ts';
import { PublisherNameplate } from '#web/features/newsroom/publishers/publisher-nameplate.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Page } from '#web/ui/page.tsx';
import type { PageRequest, ShownPage } from '../reading-page.ts';

export async function publisherPage({ context, name, url, site }: PageRequest): Promise<ShownPage> {
  const publisher = await read(context, 'GET /publishers/:id', { params: { id: name } });
  requirePresentAddress(url, publisher.path);
  const listing = await readListing(url, (page) =>
    context
      .get(pageContext)
      .read('GET /approvedArticles', { query: { publisher: publisher.publisherName, page } }),
  );
  const meta = publicPage(site, {
    path: publisher.path,
    hasFeed: true,
    page: listing.page,
    title: localName(publisher.publisherName),
    description: publisher.description,
    picture: publisher.publisherImage,
  });
  return {
    status: statusOf(listing),
    meta,
    content: <PublisherPage publisher={publisher} listing={listing} />,
  };
}

function PublisherPage({ publisher, listing }: { publisher: Publisher; listing: Listing }): ReactNode {
  return (
    <Page>
      <PublisherNameplate publisher={publisher} />
      <ArticleGrid
        listing={listing}
        empty={
          <EmptyState
            title={t('No articles found.')}
            action={<ButtonLink to="/allArticles">{t('Browse all articles')}</ButtonLink>}
          >
            {t('This publisher’s first story is still to come.')}
          </EmptyState>
        }
      />
    </Page>
  );
}
