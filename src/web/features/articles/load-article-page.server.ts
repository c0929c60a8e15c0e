import type { RouterContextProvider } from 'react-router';
import type { ArticleCard, ArticleDetails } from '#contract/calls/articles.ts';
import { cutToLength } from '#contract/graphemes.ts';
import { limits } from '#contract/limits.ts';
import { read } from '#web/api/read.server.ts';
import { loadReception, type Reception } from '#web/features/feedback/load-reception.server.ts';

export interface ArticlePage {
  article: ArticleDetails;
  related: ArticleCard[];
  reception: Reception;
}

export async function loadArticlePage(
  context: Readonly<RouterContextProvider>,
  id: string,
  url: URL,
): Promise<ArticlePage> {
  const params = { id };
  const [article, related, reception] = await Promise.all([
    read(context, 'GET /approvedArticles/:id', { params }),
    read(context, 'GET /approvedArticles/:id/related', { params }),
    loadReception(context, id, url),
  ]);
  return { article: withOneText(article), related, reception };
}

/** Beside the HTML, the whole plain text would only make the page heavier. Its start still describes the page. */
function withOneText(article: ArticleDetails): ArticleDetails {
  if (!article.articleBody) return article;
  return { ...article, articleDescription: cutToLength(article.articleDescription, limits.teaser) };
}
