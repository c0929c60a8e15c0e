import type { ArticleDetails } from '#contract/calls/articles.ts';
import type { LiveUpdate } from '#contract/calls/live.ts';
import type { Site } from '#contract/calls/site.ts';
import { updateLink } from '#contract/live.ts';
import { pictureUrl } from '#web/features/base/addresses/public-page.ts';
import { paidText } from '#web/features/newsroom/articles/paid-text.ts';

export type NewsArticle = Record<string, string | boolean | object | undefined>;

/** JSON-LD by Google's rules for articles and for paywalled content. It never holds the article's text. */
export function newsArticle(
  article: ArticleDetails,
  description: string,
  site: Site,
  updates: LiveUpdate[] = [],
): NewsArticle {
  const { origin } = site;
  // verbatim: the vocabulary of schema.org
  const people = article.bylines.map(({ name, path }) => ({ '@type': 'Person', name, url: origin + path }));
  // verbatim: the vocabulary of schema.org
  const publisher = {
    '@type': 'Organization',
    name: article.publisherName,
    url: origin + article.publisherPath,
  };
  const original = article.translations?.find(({ _id }) => _id === article.translationOf);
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
    inLanguage: article.language,
    translationOfWork: original && { '@id': origin + original.path },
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
    ...(article.isLiveBlog && liveBlogPosting(article, updates, origin)),
  };
}

// verbatim: the vocabulary of schema.org
function liveBlogPosting(article: ArticleDetails, updates: LiveUpdate[], origin: string): NewsArticle {
  const changedAt = ({ correctedAt, postedAt }: LiveUpdate): string => correctedAt ?? postedAt;
  return {
    '@type': 'LiveBlogPosting',
    dateModified: [article.modifiedDate, ...updates.map(changedAt)].sort().at(-1),
    coverageStartTime: article.postedDate,
    coverageEndTime: article.coverageEndedAt ?? undefined,
    liveBlogUpdate: updates.map((update) => ({
      '@type': 'BlogPosting',
      url: origin + article.path + updateLink(update._id),
      headline: update.headline || undefined,
      articleBody: update.text,
      datePublished: update.postedAt,
      dateModified: changedAt(update),
      author: update.authorName ? { '@type': 'Person', name: update.authorName } : undefined,
    })),
  };
}
