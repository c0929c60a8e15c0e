import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Payment } from '#contract/calls/payments.ts';
import { t } from '#contract/messages.ts';
import { formatMoney } from '#contract/money.ts';
import { useDates } from '#web/shared/formats/dates.ts';

export function SupportReceipts({ payments }: { payments: Payment[] }): ReactNode {
  const dates = useDates();
  if (payments.length === 0) return null;
  return (
    <section aria-labelledby="receipts" className="mt-4">
      <h2 id="receipts" className="eyebrow border-b border-ink pb-2">
        {t('Your receipts')}
      </h2>
      <ul>
        {payments.map((payment) => (
          <li key={payment._id} className="border-b">
            <Link
              to={`/receipts/${payment._id}`}
              className="quiet-link flex min-h-11 items-center justify-between gap-4 text-sm"
            >
              {dates.long(payment.at)} <span className="font-semibold">{formatMoney(payment)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
