import { personIdOf } from '#contract/bylines.ts';
import type { ArticleCard } from '#contract/calls/articles.ts';
import type { Reading } from '#server/platform/http/handlers.ts';

export function showsEach(shows: Reading['shows'], cards: ArticleCard[]): ArticleCard[] {
  for (const { _id, bylines } of cards)
    shows(`article:${_id}`, ...bylines.map((byline) => `person:${personIdOf(byline) ?? ''}` as const));
  return cards;
}

export function showsList(shows: Reading['shows'], cards: ArticleCard[]): ArticleCard[] {
  shows('articles');
  return showsEach(shows, cards);
}
