import type { ReactNode } from 'react';
import type { SearchResult } from '#contract/calls/search.ts';
import { t } from '#contract/messages.ts';
import { pageContext, read } from '#web/api/read.server.ts';
import { type Listing, readListing, statusOf } from '#web/features/newsroom/articles/listing.server.ts';
import { type Asked, askedIn } from '#web/features/newsroom/search/asked.ts';
import { SearchForm } from '#web/features/newsroom/search/search-form.tsx';
import { SearchResults } from '#web/features/newsroom/search/search-results.tsx';
import { unlistedPage } from '#web/shared/site/page-title.ts';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { PageRequest, ShownPage } from '../reading-page.ts';

interface SearchProps {
  asked: Asked;
  listing: Listing<SearchResult>;
  publisherNames: string[];
}

export async function searchPage({ context, url, site }: PageRequest): Promise<ShownPage> {
  const asked = askedIn(url.searchParams);
  const [listing, publisherNames] = await Promise.all([
    readListing(url, (page) => context.get(pageContext).read('GET /search', { query: { ...asked, page } })),
    read(context, 'GET /publisherNames'),
  ]);
  return {
    status: statusOf(listing),
    meta: unlistedPage(site, t('Search')),
    content: <Search asked={asked} listing={listing} publisherNames={publisherNames} />,
  };
}

function Search({ asked, listing, publisherNames }: SearchProps): ReactNode {
  return (
    <Page>
      <div className="mx-auto max-w-4xl">
        <PageHeader title={t('Search')} className="max-md:mb-5" />
        <SearchForm asked={asked} publisherNames={publisherNames} />
        {(Object.values(asked).some(Boolean) || listing.refusal) && (
          <SearchResults listing={listing} hasWords={asked.q !== ''} />
        )}
      </div>
    </Page>
  );
}
