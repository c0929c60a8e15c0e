import type { MetaDescriptor } from 'react-router';
import type { Site } from '#contract/calls/site.ts';
import { t } from '#contract/messages.ts';
import { unlistedPage } from '#web/shared/site/page-title.ts';
import { articleMeta } from './article-meta.ts';
import type { ArticlePage } from './load-article-page.server.ts';

/** The article's card without its address, which a network would link to in place of the gift. */
export function giftMeta(site: Site, page: ArticlePage | null | undefined): MetaDescriptor[] {
  const card = (page ? articleMeta(site, page) : []).filter((tag) =>
    'property' in tag ? tag.property !== 'og:url' : 'name' in tag && tag.name === 'twitter:card',
  );
  return [...unlistedPage(site, page?.article.articleTitle ?? t('Gift link'), page?.description), ...card];
}
