import type { ReactNode } from 'react';
import type { SearchResult } from '#contract/calls/search.ts';
import { t } from '#contract/messages.ts';
import { pageContext, read } from '#web/api/read.server.ts';
import {
  type Listed,
  readListing,
  withListingStatus,
} from '#web/features/newsroom/articles/listing.server.ts';
import { type Asked, askedIn } from '#web/features/newsroom/search/asked.ts';
import { SearchForm } from '#web/features/newsroom/search/search-form.tsx';
import { SearchResults } from '#web/features/newsroom/search/search-results.tsx';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.search.ts';

interface Loaded {
  asked: Asked;
  publisherNames: string[];
}

export async function loader({ context, url }: Route.LoaderArgs): Promise<Listed<Loaded, SearchResult>> {
  const asked = askedIn(url.searchParams);
  const [listing, publisherNames] = await Promise.all([
    readListing(url, (page) => context.get(pageContext).read('GET /search', { query: { ...asked, page } })),
    read(context, 'GET /publisherNames'),
  ]);
  return withListingStatus({ asked, listing, publisherNames });
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Search'));
}

export default function Search({ loaderData }: Route.ComponentProps): ReactNode {
  const { asked, listing, publisherNames } = loaderData;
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
