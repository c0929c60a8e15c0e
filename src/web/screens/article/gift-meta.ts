import type { MetaDescriptor } from 'react-router';
import { t } from '#contract/messages.ts';
import { type Matches, pageTitle } from '#web/shared/site/page-title.ts';
import { articleMeta } from './article-meta.ts';
import type { ArticlePage } from './load-article-page.server.ts';

/** The article's card without its address, which a network would link to in place of the gift. */
export function giftMeta(matches: Matches, page: ArticlePage | null | undefined): MetaDescriptor[] {
  const card = (page ? articleMeta(matches, page) : []).filter((tag) =>
    'property' in tag ? tag.property !== 'og:url' : 'name' in tag && tag.name === 'twitter:card',
  );
  return [...pageTitle(matches, page?.article.articleTitle ?? t('Gift link'), page?.description), ...card];
}
