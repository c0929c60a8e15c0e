import type { ReactNode } from 'react';
import { data } from 'react-router';
import { tagPath } from '#contract/addresses.ts';
import { t } from '#contract/messages.ts';
import { findTag, type Tag } from '#contract/tags.ts';
import { pageContext, read } from '#web/api/read.server.ts';
import { requirePresentAddress } from '#web/features/base/addresses/present-address.server.ts';
import { publicPage } from '#web/features/base/addresses/public-page.ts';
import { ArticleGrid } from '#web/features/newsroom/articles/article-grid.tsx';
import {
  type Listed,
  readListing,
  withListingStatus,
} from '#web/features/newsroom/articles/listing.server.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.tags.$tag.ts';

export async function loader({
  context,
  params,
  url,
}: Route.LoaderArgs): Promise<Listed<{ tag: Tag; hasFeed: boolean }>> {
  const listed = findTag(await read(context, 'GET /site'), params.tag);
  // Imported articles can carry more tags than the paper lists.
  const tag = listed ?? { value: params.tag, label: params.tag };
  if (!listed && !/^[\p{L}\p{M}\p{N}-]{1,100}$/u.test(tag.value)) throw data(null, 404);
  requirePresentAddress(url, tagPath(tag.value));
  const listing = await readListing(url, (page) =>
    context.get(pageContext).read('GET /approvedArticles', { query: { tags: tag.value, page } }),
  );
  if (!listed && listing.items.length === 0) throw data(null, 404);
  return withListingStatus({ tag, listing, hasFeed: listed !== undefined });
}

export function meta({
  matches,
  loaderData: { tag, listing, hasFeed },
}: Route.MetaArgs): Route.MetaDescriptors {
  return publicPage(matches, {
    path: tagPath(tag.value),
    hasFeed,
    page: listing.page,
    title: tag.label,
    description: `The latest stories in ${tag.label}.`,
    picture: listing.items[0]?.articleImage,
  });
}

export default function SectionPage({ loaderData: { tag, listing } }: Route.ComponentProps): ReactNode {
  return (
    <Page>
      <PageHeader kicker={t('Section')} title={tag.label} />
      <ArticleGrid
        listing={listing}
        empty={
          <EmptyState
            title={t('No articles found.')}
            action={<ButtonLink to="/allArticles">{t('Browse all articles')}</ButtonLink>}
          >
            {t('This section’s first story is still to come.')}
          </EmptyState>
        }
      />
    </Page>
  );
}
