import type { ReactNode } from 'react';
import type { Payment } from '#contract/calls/payments.ts';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import { formatMoney } from '#contract/money.ts';
import { periodInWords } from '#contract/pass-length.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { PaymentStatus } from './payment-status.tsx';

export function ReceiptSheet({ payment }: { payment: Payment }): ReactNode {
  const { name, companyText } = useSite();
  const dates = useDates();
  const { currency, refundedAmount, taxAmount, periodStartsAt: start, periodEndsAt: end } = payment;
  const bought =
    start && end
      ? t('Every premium article from {start} to {end}', { start: dates.long(start), end: dates.long(end) })
      : t('Every premium article for {period}', { period: periodInWords(payment.minutes) });
  return (
    <>
      <dl className="border-t-2 border-ink">
        <Line term={t('From|who issued a receipt')} note={companyText}>
          {name}
        </Line>
        <Line term={t('Paid by')} note={payment.readerEmail}>
          {payment.readerName ?? t('A closed account')}
        </Line>
        <Line term={t('Date')}>{dates.withTime(payment.at)}</Line>
        <Line
          term={t('For|what a payment bought')}
          note={payment.purpose === 'support' ? t('It buys no access to articles.') : bought}
        >
          {localName(payment.planLabel)}
        </Line>
        <Line term={t('Status')}>
          <PaymentStatus payment={payment} />
        </Line>
        <Line term={t('Amount paid')}>
          <span className="headline text-3xl font-medium">{formatMoney(payment)}</span>{' '}
          <span className="small-print">{currency.toUpperCase()}</span>
        </Line>
        {taxAmount > 0 && (
          <Line term={t('Of which tax')}>{formatMoney({ amount: taxAmount, currency })}</Line>
        )}
        {refundedAmount > 0 && (
          <Line term={t('Amount refunded')}>{formatMoney({ amount: refundedAmount, currency })}</Line>
        )}
      </dl>
      <p className="small-print mt-4">
        {t('Receipt number {id}', { id: payment._id })}
        <br />
        {t('Transaction id {id}', { id: payment.transactionId })}
      </p>
      {payment.gateway === 'test' && (
        <p className="mt-2 text-sm font-semibold">{t('This was a test payment. No money was taken.')}</p>
      )}
    </>
  );
}

interface LineProps {
  term: string;
  note?: string | null;
  children: ReactNode;
}

function Line({ term, note, children }: LineProps): ReactNode {
  return (
    <div className="flex items-baseline justify-between gap-6 border-b py-3">
      <dt className="flex-none text-sm font-semibold">{term}</dt>
      <dd className="min-w-0 text-end font-serif text-lg">
        <bdi>{children}</bdi>
        {note && <p className="small-print whitespace-pre-line">{note}</p>}
      </dd>
    </div>
  );
}
