import { tagPath } from '#contract/addresses.ts';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import { findTag } from '#contract/tags.ts';
import { errorPage, pageContext, read } from '#web/api/read.server.ts';
import { requirePresentAddress } from '#web/features/base/addresses/present-address.server.ts';
import { publicPage } from '#web/features/base/addresses/public-page.ts';
import { readListing, statusOf } from '#web/features/newsroom/articles/listing.server.ts';
import { loadFront } from '#web/screens/front-page/load-front.server.ts';
import { SectionFront } from '#web/screens/front-page/section-front.tsx';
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
  const front =
    listed && listing.page === 1 && !listing.refusal
      ? await loadFront(
          context,
          url,
          await read(context, 'GET /front/page', { query: { section: tag.value } }),
        )
      : undefined;
  const meta = publicPage(site, {
    path: tagPath(tag.value),
    hasFeed: listed !== undefined,
    page: listing.page,
    title: localName(tag.label),
    description: t('The latest stories in {section}.', { section: localName(tag.label) }),
    picture: listing.items[0]?.articleImage,
  });
  return {
    status: statusOf(listing),
    meta,
    content: <SectionFront tag={tag} listing={listing} front={front} />,
  };
}
