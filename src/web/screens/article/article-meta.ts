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
      title: article.articleTitle,
      description,
      picture: article.articleImage,
      pictureAlt: article.imageAlt,
    }),
    { property: 'article:published_time', content: article.postedDate },
    { 'script:ld+json': structuredData },
  ];
}
