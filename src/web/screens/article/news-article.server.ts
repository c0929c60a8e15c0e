import type { ArticleDetails } from '#contract/calls/articles.ts';
import type { Site } from '#contract/calls/site.ts';
import { pictureUrl } from '#web/features/base/addresses/public-page.ts';
import { paidText } from '#web/features/newsroom/articles/paid-text.ts';

export type NewsArticle = Record<string, string | boolean | object | undefined>;

/** JSON-LD by Google's rules for articles and for paywalled content. It never holds the text. */
export function newsArticle(article: ArticleDetails, description: string, site: Site): NewsArticle {
  const { origin } = site;
  // verbatim: the vocabulary of schema.org
  const people = article.bylines.map(({ name, path }) => ({ '@type': 'Person', name, url: origin + path }));
  // verbatim: the vocabulary of schema.org
  const publisher = {
    '@type': 'Organization',
    name: article.publisherName,
    url: origin + article.publisherPath,
  };
  const isFree = article.access === 'public';
  const picture = pictureUrl(origin, article.articleImage);
  const logo = pictureUrl(origin, site.logo);
  return {
    '@context': 'https://schema.org',
    '@type': 'NewsArticle',
    mainEntityOfPage: { '@type': 'WebPage', '@id': origin + article.path },
    headline: article.searchTitle || article.articleTitle,
    alternativeHeadline: article.searchTitle ? article.articleTitle : undefined,
    description,
    image: picture ? [picture] : undefined,
    datePublished: article.postedDate,
    dateModified: article.modifiedDate,
    author: people.length > 0 ? people : [publisher],
    publisher: {
      '@type': 'NewsMediaOrganization',
      name: site.name,
      url: `${origin}/`,
      logo: logo && { '@type': 'ImageObject', url: logo },
    },
    isAccessibleForFree: isFree,
    hasPart: isFree
      ? undefined
      : { '@type': 'WebPageElement', isAccessibleForFree: false, cssSelector: `.${paidText}` },
  };
}
