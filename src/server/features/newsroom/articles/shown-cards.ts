import type { ArticleCard } from '#contract/calls/articles.ts';
import type { Reading } from '#server/platform/http/handlers.ts';

export function showsEach(shows: Reading['shows'], cards: ArticleCard[]): ArticleCard[] {
  for (const { _id, authorId } of cards) shows(`article:${_id}`, `person:${authorId ?? ''}`);
  return cards;
}

export function showsList(shows: Reading['shows'], cards: ArticleCard[]): ArticleCard[] {
  shows('articles');
  return showsEach(shows, cards);
}
