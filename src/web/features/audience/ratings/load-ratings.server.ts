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
  const readReviews = (page: number): Promise<Answer<'GET /approvedArticles/:id/reviews'>> =>
    read(context, 'GET /approvedArticles/:id/reviews', {
      params: { id },
      query: { page, limit: reviewsPerPage },
    });

  const [figures, first] = await Promise.all([
    read(context, 'GET /approvedArticles/:id/reception', { params: { id } }),
    readReviews(1),
  ]);
  const totalPages = Math.ceil(first.total / reviewsPerPage);
  const asked = Number.parseInt(url.searchParams.get('reviews') ?? '', 10) || 1;
  const page = Math.max(1, Math.min(asked, totalPages));
  const { items } = page === 1 ? first : await readReviews(page);
  return { ...figures, reviews: items, page, totalPages };
}
