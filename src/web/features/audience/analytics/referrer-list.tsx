import type { ReactNode } from 'react';
import type { Report } from '#contract/calls/analytics.ts';
import { formatCount } from '#web/shared/formats/counts.ts';

/** Anyone can claim to be a referrer, so a host is never a link. */
export function ReferrerList({ referrers }: Pick<Report, 'referrers'>): ReactNode {
  const most = referrers[0]?.views ?? 1;
  return (
    <ol className="border-t border-ink text-sm">
      {referrers.map(({ host, views }) => (
        <li key={host} className="pt-3">
          <p className="flex justify-between gap-4">
            <span className="min-w-0 font-medium">{host}</span>
            <span className="flex-none tabular-nums">{formatCount(views)}</span>
          </p>
          <svg aria-hidden className="mt-1.5 h-1.5 w-full">
            <rect width={`${(100 * views) / most}%`} height="100%" fill="var(--color-chart-1)" />
          </svg>
        </li>
      ))}
    </ol>
  );
}
