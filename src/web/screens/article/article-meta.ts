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
    ...alternatesOf(article, site),
    { property: 'article:published_time', content: article.postedDate },
    ...(article.updatedAt ? [{ property: 'article:modified_time', content: article.modifiedDate }] : []),
    ...(structuredData ? [{ 'script:ld+json': structuredData }] : []),
  ];
}

/** Search engines want each version to name all of them, itself too. */
function alternatesOf(article: ArticleDetails, { origin }: Site): MetaDescriptor[] {
  if (!article.translations?.length) return [];
  const versions = [article, ...article.translations];
  const original = versions.filter(({ _id }) => _id === (article.translationOf ?? article._id));
  return [...versions, ...original.map(({ path }) => ({ path, language: 'x-default' }))].map(
    ({ path, language }) => ({ tagName: 'link', rel: 'alternate', hrefLang: language, href: origin + path }),
  );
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
