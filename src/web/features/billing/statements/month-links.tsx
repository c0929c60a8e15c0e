import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Answer } from '#contract/api.ts';
import { t } from '#contract/messages.ts';
import { nameOfMonth } from '#contract/months.ts';
import { filterTabClass } from '#web/shared/desk/filter-tabs.tsx';
import { Badge } from '#web/ui/badge.tsx';

/** Newest first, in a row that scrolls once there are many. */
export function MonthLinks({
  openMonth,
  closedMonths,
  current,
}: Answer<'GET /revenueShare'> & { current: string }): ReactNode {
  const months = openMonth ? [{ month: openMonth, unpaid: 0 }, ...closedMonths] : closedMonths;
  if (months.length < 2) return null;
  return (
    <nav aria-label={t('Months')} className="overflow-x-auto border-b">
      <ul className="flex gap-x-6 whitespace-nowrap">
        {months.map(({ month, unpaid }) => (
          <li key={month}>
            <Link
              to={`?month=${month}`}
              preventScrollReset
              aria-current={month === current || undefined}
              className={`${filterTabClass} gap-2`}
            >
              {nameOfMonth(month)}
              {unpaid > 0 && <Badge tone="pending">{t('{count, number} to pay', { count: unpaid })}</Badge>}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
