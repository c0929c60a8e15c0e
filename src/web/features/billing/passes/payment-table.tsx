import type { ReactNode } from 'react';
import { Link, useRevalidator } from 'react-router';
import type { Payment } from '#contract/calls/payments.ts';
import { t } from '#contract/messages.ts';
import { formatMoney } from '#contract/money.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { buttonClass } from '#web/ui/button.tsx';
import { announce, confirm } from '#web/ui/popups.ts';
import { type Column, Table } from '#web/ui/table.tsx';
import { PaymentStatus } from './payment-status.tsx';

export function PaymentTable({ payments }: { payments: Payment[] }): ReactNode {
  const dates = useDates();
  const columns: Column<Payment>[] = [
    {
      header: t('Reader'),
      isMain: true,
      cell: ({ readerName, readerEmail }) => (
        <>
          <bdi className="font-semibold">{readerName ?? t('A closed account')}</bdi>
          <p className="small-print">{readerEmail}</p>
        </>
      ),
    },
    { header: t('Date'), cell: ({ at }) => dates.withTime(at) },
    { header: t('Plan'), cell: ({ planLabel }) => <bdi>{planLabel}</bdi> },
    { header: t('Amount'), className: 'whitespace-nowrap md:text-end', cell: formatMoney },
    { header: t('Status'), cell: (payment) => <PaymentStatus payment={payment} /> },
    { header: t('Actions'), isAction: true, cell: (payment) => <PaymentActions payment={payment} /> },
  ];
  return <Table caption={t('Payments')} columns={columns} rows={payments} rowKey={({ _id }) => _id} />;
}

function PaymentActions({ payment }: { payment: Payment }): ReactNode {
  const { revalidate } = useRevalidator();
  const { _id: id, status, currency, readerEmail: email, planLabel: plan } = payment;
  const rest = formatMoney({ amount: payment.amount - payment.refundedAmount, currency });

  async function refund(): Promise<void> {
    const isSure = await confirm({
      title: t('Refund {amount}?', { amount: rest }),
      text:
        payment.purpose === 'support'
          ? t('The money goes back to the card that paid. This cannot be undone.')
          : email
            ? t(
                'The money goes back to the card of {email}, and their {plan} pass ends at once. This cannot be undone.',
                { email, plan },
              )
            : t(
                'The money goes back to the card of the payer, and their {plan} pass ends at once. This cannot be undone.',
                { plan },
              ),
      confirmLabel: t('Yes, refund'),
    });
    if (!isSure) return;
    await api('POST /payments/:id/refund', { params: { id } }).finally(() => void revalidate());
    void announce({
      title: t('Refunded'),
      text: t('{amount} is on its way back to the card.', { amount: rest }),
    });
  }

  if (status === 'open' || status === 'canceled') return null;
  return (
    <div className="flex items-center gap-4 whitespace-nowrap">
      <Link to={`/receipts/${id}`} className={buttonClass({ variant: 'text', size: 'small' })}>
        {t('Receipt')}
      </Link>
      {status === 'succeeded' && (
        <ActionButton variant="text" action={refund}>
          {t('Refund')}
        </ActionButton>
      )}
    </div>
  );
}
