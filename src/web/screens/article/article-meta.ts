import type { MetaDescriptor } from 'react-router';
import { publicPage } from '#web/features/base/addresses/public-page.ts';
import type { Matches } from '#web/shared/site/page-title.ts';
import type { ArticlePage } from './load-article-page.server.ts';

export function articleMeta(
  matches: Matches,
  { article, description, structuredData }: ArticlePage,
): MetaDescriptor[] {
  return [
    ...publicPage(matches, {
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
