import { t } from '#contract/messages.ts';
import { formatPercentage } from '#web/shared/formats/counts.ts';

export interface PublisherCount {
  publisherName: string;
  articles: number;
}

export interface Share {
  name: string;
  articles: number;
  percentage: string;
  fill: string;
}

const chartColours = 8;

/** Each publisher's part of all articles, largest first. Those past the last colour have that colour in common. */
export function sharesOf(counts: PublisherCount[]): Share[] {
  const total = sumOf(counts);
  return counts
    .toSorted((one, other) => other.articles - one.articles)
    .map(({ publisherName, articles }, rank) => ({
      name: publisherName,
      articles,
      percentage: formatPercentage(articles / total),
      fill: `var(--color-chart-${Math.min(rank + 1, chartColours)})`,
    }));
}

/** No more shares than there are colours: the smallest are drawn as one. */
export function chartedSharesOf(counts: PublisherCount[]): Share[] {
  const shares = sharesOf(counts).filter(({ articles }) => articles > 0);
  if (shares.length <= chartColours) return shares;
  const rest = shares.splice(chartColours - 1);
  const articles = sumOf(rest);
  return [
    ...shares,
    {
      name: t('{count, plural, one {# other publisher} other {# other publishers}}', { count: rest.length }),
      articles,
      percentage: formatPercentage(articles / sumOf(counts)),
      fill: `var(--color-chart-${chartColours})`,
    },
  ];
}

function sumOf(counts: { articles: number }[]): number {
  return counts.reduce((sum, { articles }) => sum + articles, 0);
}
