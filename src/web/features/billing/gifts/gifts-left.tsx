import type { ReactNode } from 'react';
import type { Allowance } from '#contract/calls/gifts.ts';
import { t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';

export function GiftsLeft({ allowance: { left, limit, renewsAt } }: { allowance: Allowance }): ReactNode {
  const dates = useDates();
  return (
    <p role="status" className="text-sm text-soft">
      <strong className="font-semibold text-ink">
        {t('{left} of {limit, plural, one {# gift link} other {# gift links}} left this month.', {
          left,
          limit,
        })}
      </strong>
      {left < limit && ` ${t('You have {limit} again on {date}.', { limit, date: dates.long(renewsAt) })}`}
    </p>
  );
}
