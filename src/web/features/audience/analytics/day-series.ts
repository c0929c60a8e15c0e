import type { Figures } from '#contract/calls/analytics.ts';

export interface Series {
  name: string;
  fill: string;
  countIn: (figures: Figures) => number;
}

/** Stacked, these add up to a day's views. */
export const viewSeries: Series[] = [
  {
    name: 'Other views',
    fill: 'var(--color-chart-1)',
    countIn: ({ views, paywallViews, passReads }) => views - paywallViews - passReads,
  },
  { name: 'Paywall views', fill: 'var(--color-chart-4)', countIn: ({ paywallViews }) => paywallViews },
  { name: 'Pass reads', fill: 'var(--color-chart-3)', countIn: ({ passReads }) => passReads },
];

export const purchaseSeries: Series[] = [
  { name: 'Purchases', fill: 'var(--color-chart-2)', countIn: ({ purchases }) => purchases },
];
