import type { RouterContextProvider } from 'react-router';
import type { ArticleCard, ArticleDetails } from '#contract/calls/articles.ts';
import { countCharacters, cutToLength } from '#contract/graphemes.ts';
import { currentPrefix } from '#contract/language-prefix.ts';
import { limits, longestTeaser } from '#contract/limits.ts';
import { livePartPath } from '#contract/live.ts';
import { onOneLine } from '#contract/one-line.ts';
import { pageContext, read } from '#web/api/read.server.ts';
import { loadRatings, type ArticleRatings } from '#web/features/audience/ratings/load-ratings.server.ts';
import { type NewsArticle, newsArticle } from './news-article.server.ts';

export interface ArticlePage {
  article: ArticleDetails;
  related: ArticleCard[];
  ratings: ArticleRatings;
  description: string;
  /** Undefined where it comes with the updates, which it lists. */
  structuredData?: NewsArticle;
  /** Of its live updates, unless they are locked. */
  updatesPath?: string;
  /** Of its comments, if it has any. */
  threadPath?: string;
  hasRatings: boolean;
}

export function insetsOf({ updatesPath, threadPath }: ArticlePage): string[] {
  return [updatesPath, threadPath].filter((path) => path !== undefined);
}

export async function loadArticlePage(
  context: Readonly<RouterContextProvider>,
  slugOrId: string,
  url: URL,
): Promise<ArticlePage> {
  const article = await read(context, 'GET /approvedArticles/:id', { params: { id: slugOrId } });
  return loadPageAround(context, article, url);
}

export async function loadPageAround(
  context: Readonly<RouterContextProvider>,
  article: ArticleDetails,
  url: URL,
  gift?: string,
): Promise<ArticlePage> {
  const params = { id: article._id };
  const [site, related, ratings, { hasComments, ...responses }] = await Promise.all([
    read(context, 'GET /site'),
    read(context, 'GET /approvedArticles/:id/related', { params }),
    loadRatings(context, article._id, url),
    read(context, 'GET /approvedArticles/:id/responses', { params }),
  ]);
  // An address without a prefix is the story's own, and shows it in its own language.
  if (currentPrefix() === '' && site.otherLanguages.includes(article.language))
    context.get(pageContext).askForLanguage(article.language);
  const threadPath = hasComments && !gift ? threadPathOf(article._id, url) : undefined;
  // The site's own switch, since a preview of the look has one that is not stored.
  const hasRatings = responses.ratingsFollowSite ? site.showsRatings : responses.hasRatings;
  const page = { article, related, ratings, hasRatings, threadPath, description: descriptionOf(article) };
  if (!article.isLiveBlog || article.locked)
    return { ...page, structuredData: newsArticle(article, page.description, site) };
  const update = url.searchParams.get('update')?.slice(0, limits.name);
  return { ...page, updatesPath: livePartPath('liveUpdates', article._id, { update, gift }) };
}

/** An odd query gives the first page, since the article matters more. */
function threadPathOf(articleId: string, { searchParams }: URL): string {
  const query = new URLSearchParams();
  const page = searchParams.get('comments') ?? '';
  const comment = searchParams.get('comment') ?? '';
  if (/^[1-9]\d{0,6}$/.test(page)) query.set('page', page);
  if (/^[\w-]{1,100}$/.test(comment)) query.set('comment', comment);
  return `/commentThread/${articleId}?${query.toString()}`;
}

export function descriptionOf(article: ArticleDetails): string {
  return onOneLine(article.searchDescription) || article.standfirst || openingOf(article);
}

/** Networks keep a shared link's card, so a gift's gives no more of a short text away than its teaser does. */
function openingOf({ articleDescription: text, teaser, access, locked }: ArticleDetails): string {
  if (teaser !== undefined) return onOneLine(teaser);
  const most = longestTeaser(countCharacters(text), access !== 'public' && !locked);
  return onOneLine(cutToLength(text, most));
}
