import type { ReactNode } from 'react';
import type { Allowance } from '#contract/calls/gifts.ts';
import { useDates } from '#web/shared/formats/dates.ts';

export function GiftsLeft({ allowance: { left, limit, renewsAt } }: { allowance: Allowance }): ReactNode {
  const dates = useDates();
  return (
    <p role="status" className="text-sm text-soft">
      <strong className="font-semibold text-ink">{`${left} of ${limit} gift links left this month.`}</strong>
      {left < limit && ` You have ${limit} again on ${dates.long(renewsAt)}.`}
    </p>
  );
}
