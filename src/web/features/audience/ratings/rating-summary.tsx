import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { formatCount, formatTenths } from '#web/shared/formats/counts.ts';
import { Stars } from '#web/ui/stars.tsx';
import type { ArticleRatings } from './load-ratings.server.ts';

export function RatingSummary({ average, ratings, byStars }: ArticleRatings): ReactNode {
  if (average === null) return <p className="small-print">{t('No ratings yet.')}</p>;
  const rows = byStars.map((count, index) => ({ stars: index + 1, count })).reverse();
  return (
    <div className="flex gap-x-8 gap-y-3 max-lg:items-center lg:flex-col">
      <div className="flex flex-none gap-x-3 max-lg:flex-col lg:items-center">
        <p aria-hidden className="headline pt-2 text-5xl leading-none font-medium">
          {formatTenths(average)}
        </p>
        <div>
          <Stars value={average} className="text-sm" />
          <p className="small-print">
            {t('{ratings, plural, one {# rating} other {# ratings}}', { ratings })}
          </p>
        </div>
      </div>
      <ul className="small-print grid grow grid-cols-[auto_1fr] gap-x-2 tabular-nums">
        {rows.map(({ stars, count }) => (
          <li key={stars} className="col-span-full grid grid-cols-subgrid items-center">
            <span className="min-w-12 whitespace-nowrap">
              {t('{stars, plural, one {# star} other {# stars}}', { stars })}
            </span>
            <div className="flex items-center gap-2">
              <svg aria-hidden className="h-1 w-0 grow bg-rule rtl:-scale-x-100">
                <rect width={`${(count / ratings) * 100}%`} height="100%" className="fill-accent" />
              </svg>
              <span className="min-w-4 text-end">{formatCount(count)}</span>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
