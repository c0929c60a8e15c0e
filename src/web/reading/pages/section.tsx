import type { ReactNode } from 'react';
import { tagPath } from '#contract/addresses.ts';
import { t } from '#contract/messages.ts';
import { findTag, type Tag } from '#contract/tags.ts';
import { errorPage, pageContext } from '#web/api/read.server.ts';
import { requirePresentAddress } from '#web/features/base/addresses/present-address.server.ts';
import { publicPage } from '#web/features/base/addresses/public-page.ts';
import { ArticleGrid } from '#web/features/newsroom/articles/article-grid.tsx';
import { type Listing, readListing, statusOf } from '#web/features/newsroom/articles/listing.server.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { PageRequest, ShownPage } from '../reading-page.ts';

export async function sectionPage({ context, name, url, site }: PageRequest): Promise<ShownPage> {
  const listed = findTag(site, name);
  // Imported articles can carry more tags than the paper lists.
  const tag = listed ?? { value: name, label: name };
  if (!listed && !/^[\p{L}\p{M}\p{N}-]{1,100}$/u.test(tag.value)) throw errorPage({ status: 404 });
  requirePresentAddress(url, tagPath(tag.value));
  const listing = await readListing(url, (page) =>
    context.get(pageContext).read('GET /approvedArticles', { query: { tags: tag.value, page } }),
  );
  if (!listed && listing.items.length === 0) throw errorPage({ status: 404 });
  const meta = publicPage(site, {
    path: tagPath(tag.value),
    hasFeed: listed !== undefined,
    page: listing.page,
    title: tag.label,
    description: t('The latest stories in {section}.', { section: tag.label }),
    picture: listing.items[0]?.articleImage,
  });
  return { status: statusOf(listing), meta, content: <SectionPage tag={tag} listing={listing} /> };
}

function SectionPage({ tag, listing }: { tag: Tag; listing: Listing }): ReactNode {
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
