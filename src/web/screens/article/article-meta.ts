import type { MetaDescriptor } from 'react-router';
import type { Site } from '#contract/calls/site.ts';
import { publicPage } from '#web/features/base/addresses/public-page.ts';
import type { ArticlePage } from './load-article-page.server.ts';

export function articleMeta(
  site: Site,
  { article, description, structuredData }: ArticlePage,
): MetaDescriptor[] {
  return [
    ...publicPage(site, {
      type: 'article',
      path: article.path,
      title: article.searchTitle || article.articleTitle,
      description,
      picture: article.articleImage,
      pictureAlt: article.imageAlt,
    }),
    { property: 'article:published_time', content: article.postedDate },
    ...(article.updatedAt ? [{ property: 'article:modified_time', content: article.modifiedDate }] : []),
    { 'script:ld+json': structuredData },
  ];
}
