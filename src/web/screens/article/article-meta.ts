import type { MetaDescriptor } from 'react-router';
import type { ArticleDetails } from '#contract/calls/articles.ts';
import type { Site } from '#contract/calls/site.ts';
import { canBeDrawn, headlineCardPath, headlineCardSize } from '#contract/headline-card.ts';
import { kickerOf } from '#contract/kicker.ts';
import { type PublicPage, publicPage } from '#web/features/base/addresses/public-page.ts';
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
      ...cardPictureOf(article, site),
    }),
    { property: 'article:published_time', content: article.postedDate },
    ...(article.updatedAt ? [{ property: 'article:modified_time', content: article.modifiedDate }] : []),
    ...(structuredData ? [{ 'script:ld+json': structuredData }] : []),
  ];
}

function cardPictureOf(article: ArticleDetails, site: Site): Partial<PublicPage> {
  const { _id, articleImage, imageAlt, articleTitle, modifiedDate } = article;
  if (articleImage || !canBeDrawn(site.name, kickerOf(article, site), articleTitle))
    return {
      picture: articleImage,
      pictureAlt: imageAlt,
      cover: articleImage ? { focus: article.imageFocus } : undefined,
    };
  return {
    // Networks keep a picture for as long as its address stays the same.
    picture: `${headlineCardPath(_id)}?v=${Date.parse(modifiedDate)}`,
    pictureAlt: articleTitle,
    pictureSize: headlineCardSize,
  };
}
