import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { pageContext, read } from '#web/api/read.server.ts';
import { publicPage } from '#web/features/base/addresses/public-page.ts';
import { ArticleGrid } from '#web/features/newsroom/articles/article-grid.tsx';
import { FilterForm } from '#web/features/newsroom/articles/filter-form.tsx';
import { type Filters, filtersIn, queryOf } from '#web/features/newsroom/articles/filters.ts';
import {
  type Listed,
  readListing,
  withListingStatus,
} from '#web/features/newsroom/articles/listing.server.ts';
import { useTagLabel } from '#web/features/newsroom/articles/story-parts.tsx';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.allArticles.ts';

interface Archive {
  filters: Filters;
  publisherNames: string[];
}

export async function loader({ context, url }: Route.LoaderArgs): Promise<Listed<Archive>> {
  const filters = filtersIn(url.searchParams);
  const [listing, publisherNames] = await Promise.all([
    readListing(url, (page) =>
      context.get(pageContext).read('GET /approvedArticles', { query: { ...filters, page } }),
    ),
    read(context, 'GET /publisherNames'),
  ]);
  return withListingStatus({ filters, listing, publisherNames });
}

export function meta({ matches, loaderData: { filters, listing } }: Route.MetaArgs): Route.MetaDescriptors {
  const title = t('All Articles');
  // Filters combine without end, and each tag and publisher has a page of its own.
  if (queryOf(filters) !== '') return pageTitle(matches, title);
  return publicPage(matches, {
    path: '/allArticles',
    page: listing.page,
    title,
    picture: listing.items[0]?.articleImage,
  });
}

export default function AllArticles({ loaderData }: Route.ComponentProps): ReactNode {
  const { filters, listing, publisherNames } = loaderData;
  const labelOf = useTagLabel();
  const isFiltered = queryOf(filters) !== '';
  return (
    <Page>
      <PageHeader title={t('Explore, All Articles')} className="max-md:mb-5" />
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-6 lg:grid-cols-[15rem_1fr]">
        <FilterForm filters={filters} publisherNames={publisherNames} />
        <ArticleGrid
          listing={listing}
          tagged={filters.tags.map(labelOf)}
          action={
            isFiltered && (
              <ButtonLink
                to="/allArticles"
                variant="text"
                size="small"
                className="flex-none"
                preventScrollReset
              >
                {t('Clear filters')}
              </ButtonLink>
            )
          }
          empty={
            <EmptyState title={t('No articles found.')}>
              {isFiltered
                ? t('Try fewer words or fewer tags. An article must carry every tag that you tick.')
                : t('Stories appear here as soon as an editor approves them.')}
            </EmptyState>
          }
        />
      </div>
    </Page>
  );
}
