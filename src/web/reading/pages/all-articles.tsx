import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { pageContext, read } from '#web/api/read.server.ts';
import { publicPage } from '#web/features/base/addresses/public-page.ts';
import { ArticleGrid } from '#web/features/newsroom/articles/article-grid.tsx';
import FilterForm from '#web/features/newsroom/articles/filter-form.island.tsx';
import { type Filters, filtersIn, queryOf } from '#web/features/newsroom/articles/filters.ts';
import { type Listing, readListing, statusOf } from '#web/features/newsroom/articles/listing.server.ts';
import { useTagLabel } from '#web/features/newsroom/articles/story-parts.tsx';
import { unlistedPage } from '#web/shared/site/page-title.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { PageRequest, ShownPage } from '../reading-page.ts';

interface Archive {
  filters: Filters;
  listing: Listing;
  publisherNames: string[];
}

export async function allArticlesPage({ context, url, site }: PageRequest): Promise<ShownPage> {
  const filters = filtersIn(url.searchParams);
  const [listing, publisherNames] = await Promise.all([
    readListing(url, (page) =>
      context.get(pageContext).read('GET /approvedArticles', { query: { ...filters, page } }),
    ),
    read(context, 'GET /publisherNames'),
  ]);
  const title = t('All Articles');
  const about = { path: '/allArticles', page: listing.page, title, picture: listing.items[0]?.articleImage };
  return {
    status: statusOf(listing),
    // Filters combine without end, and each tag and publisher has a page of its own.
    meta: queryOf(filters) === '' ? publicPage(site, about) : unlistedPage(site, title),
    content: <AllArticles filters={filters} listing={listing} publisherNames={publisherNames} />,
  };
}

function AllArticles({ filters, listing, publisherNames }: Archive): ReactNode {
  const { tags, showsPublishers } = useSite();
  const labelOf = useTagLabel();
  // A value that the address names but the paper lacks is offered too, so that it can be seen and undone.
  const publishers = [...new Set([...publisherNames, filters.publisher])].filter(Boolean);
  const tagValues = [...new Set([...tags.map(({ value }) => value), ...filters.tags])];
  const isFiltered = queryOf(filters) !== '';
  return (
    <Page>
      <PageHeader title={t('Explore, All Articles')} className="max-md:mb-5" />
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-6 lg:grid-cols-[15rem_1fr]">
        <FilterForm
          filters={filters}
          publishers={showsPublishers || filters.publisher ? publishers : undefined}
          tags={tagValues.map((value) => ({ value, label: labelOf(value) }))}
        />
        <ArticleGrid
          listing={listing}
          tagged={filters.tags.map(labelOf)}
          action={
            isFiltered && (
              <ButtonLink to="/allArticles" variant="text" size="small" className="flex-none">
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
