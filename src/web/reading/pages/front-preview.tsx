import { tagPath } from '#contract/addresses.ts';
import { t } from '#contract/messages.ts';
import { findTag } from '#contract/tags.ts';
import { read, readAsSelf } from '#web/api/read.server.ts';
import { FrontBlocks } from '#web/screens/front-page/front-blocks.tsx';
import { loadFront } from '#web/screens/front-page/load-front.server.ts';
import { SectionFront } from '#web/screens/front-page/section-front.tsx';
import { requireSignedIn } from '#web/shared/session/guards.server.ts';
import { unlistedPage } from '#web/shared/site/page-title.ts';
import type { PageRequest, ShownPage } from '../reading-page.ts';

/** A front that is not public, as it would stand at its own address. */
export async function frontPreviewPage({ context, url, site }: PageRequest): Promise<ShownPage> {
  requireSignedIn({ context, url });
  const design = url.searchParams.get('design');
  const section = design ? '' : (url.searchParams.get('section') ?? '');
  const query = { section, id: url.searchParams.get('id') ?? undefined };
  const { banner, hasPlansOnFront, look, ...filled } = design
    ? await readAsSelf(context, 'GET /site/design/preview', { query: { design } })
    : { ...(await readAsSelf(context, 'GET /front/preview', { query })), look: {} };
  const front = await loadFront(context, url, filled);
  const tag = findTag(site, section);
  const shown = {
    meta: unlistedPage(site, t('Preview')),
    seenAs: {
      url: new URL(tag ? tagPath(tag.value) : '/', url),
      site: { ...site, ...look, banner, hasPlansOnFront },
    },
  };
  if (!tag) return { ...shown, content: <FrontBlocks front={front} isPreview /> };
  const listing = {
    ...(await read(context, 'GET /approvedArticles', { query: { tags: tag.value } })),
    page: 1,
  };
  return { ...shown, content: <SectionFront tag={tag} listing={listing} front={front} isPreview /> };
}
