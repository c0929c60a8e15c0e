import type { RouterContextProvider } from 'react-router';
import type { Answer } from '#contract/api.ts';
import type { Rating } from '#contract/calls/ratings.ts';
import { read } from '#web/api/read.server.ts';

const reviewsPerPage = 5;

/** An article's ratings and shares, with the page of reviews that the address names. */
export interface ArticleRatings extends Answer<'GET /approvedArticles/:id/reception'> {
  reviews: Rating[];
  page: number;
  totalPages: number;
}

/** A page of reviews that does not exist gives the nearest one, since the article matters more. */
export async function loadRatings(
  context: Readonly<RouterContextProvider>,
  id: string,
  url: URL,
): Promise<ArticleRatings> {
  const params = { id };
  const figures = await read(context, 'GET /approvedArticles/:id/reception', { params });
  const totalPages = Math.ceil(figures.ratings / reviewsPerPage);
  if (totalPages === 0) return { ...figures, reviews: [], page: 1, totalPages };
  const asked = Number.parseInt(url.searchParams.get('reviews') ?? '', 10) || 1;
  const page = Math.max(1, Math.min(asked, totalPages));
  const { items } = await read(context, 'GET /approvedArticles/:id/reviews', {
    params,
    query: { page, limit: reviewsPerPage },
  });
  return { ...figures, reviews: items, page, totalPages };
}
