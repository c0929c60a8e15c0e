import type { ReactNode } from 'react';
import { sizeForm } from '#contract/calls/groups.ts';
import { t } from '#contract/messages.ts';
import { formatMoney, type Money } from '#contract/money.ts';
import type { Rhythm } from '#contract/rhythms.ts';

export type SeatPrice = Money & { renews?: Rhythm };

/** What the typed number of seats comes to. Its line is kept while the number makes no sense. */
export function SeatTotal({ price, typed }: { price: SeatPrice; typed: unknown }): ReactNode {
  const seats = sizeForm.safeParse({ seats: typed }).data?.seats;
  return (
    <p role="status" className="min-h-7 font-serif text-lg">
      {seats &&
        t(
          '{renews, select, year {{seats} seats at {each} each come to {total} a year.} other {{seats} seats at {each} each come to {total} a month.}}',
          {
            seats,
            renews: price.renews ?? 'month',
            each: formatMoney(price),
            total: formatMoney({ ...price, amount: price.amount * seats }),
          },
        )}
    </p>
  );
}
