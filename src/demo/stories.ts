import { farShoreStories } from './stories/far-shore-dispatch.ts';
import { marketCrossStories } from './stories/market-cross-business.ts';
import { harbourLedgerStories } from './stories/the-harbour-ledger.ts';
import { lanternReviewStories } from './stories/the-lantern-review.ts';
import { touchlineStories } from './stories/the-touchline.ts';
import { tidelineScienceStories } from './stories/tideline-science.ts';
import { storiesWithoutPictures } from './stories/without-pictures.ts';
import type { Story } from './story.ts';

/** The Saltmarrow Post, newest first. The town and everything reported from it are invented. */
export const stories: Story[] = [
  ...harbourLedgerStories,
  ...tidelineScienceStories,
  ...touchlineStories,
  ...marketCrossStories,
  ...lanternReviewStories,
  ...farShoreStories,
  ...storiesWithoutPictures,
].sort((a, b) => a.daysAgo - b.daysAgo);
