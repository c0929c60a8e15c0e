import { correctionsPath } from '#contract/addresses.ts';
import { t } from '#contract/messages.ts';
import { pageContext } from '#web/api/read.server.ts';
import { publicPage } from '#web/features/base/addresses/public-page.ts';
import { CorrectionList } from '#web/features/newsroom/articles/correction-list.tsx';
import { readListing, statusOf } from '#web/features/newsroom/articles/listing.server.ts';
import { unlistedPage } from '#web/shared/site/page-title.ts';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { PageRequest, ShownPage } from '../reading-page.ts';

export async function correctionsPage({ context, url, site }: PageRequest): Promise<ShownPage> {
  const listing = await readListing(url, (page) =>
    context.get(pageContext).read('GET /corrections', { query: { page } }),
  );
  const title = t('Corrections');
  const description = t('What we got wrong and have put right, newest first.');
  return {
    status: statusOf(listing),
    meta:
      listing.items.length > 0
        ? publicPage(site, { path: correctionsPath, page: listing.page, title, description })
        : unlistedPage(site, title),
    content: (
      <Page width="medium">
        <PageHeader title={title} subtitle={description} />
        <CorrectionList listing={listing} />
      </Page>
    ),
  };
}
