import type { ArticleCard } from './calls/articles.ts';

/** A longer headline would fill a screen in display type. */
export const longestGrandHeadline = 90;

/** A story without a picture is set in larger type, if its headline leaves room. */
export function isSetLarge(story: Pick<ArticleCard, 'articleImage' | 'articleTitle'>): boolean {
  return !story.articleImage && story.articleTitle.length <= longestGrandHeadline;
}

/** The standfirst, or else all of the teaser, which may be the whole of a flash. */
export function summaryOf({ standfirst, articleDescription }: ArticleCard): string {
  const teaser = articleDescription.replace(/\s+/g, ' ').trim();
  return standfirst || (/[.!?。…”]$|^$/u.test(teaser) ? teaser : `${teaser}…`);
}
