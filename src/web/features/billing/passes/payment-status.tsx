import type { ReactNode } from 'react';
import type { Payment } from '#contract/calls/payments.ts';
import { t } from '#contract/messages.ts';
import { Badge, type BadgeTone } from '#web/ui/badge.tsx';

const looks: Record<Payment['status'], { label: string; tone: BadgeTone }> = {
  succeeded: { label: 'Paid', tone: 'success' },
  refunded: { label: 'Refunded', tone: 'neutral' },
  disputed: { label: 'Disputed', tone: 'danger' },
  open: { label: 'Unpaid', tone: 'pending' },
  canceled: { label: 'Canceled', tone: 'neutral' },
};

export const paymentFilters = [
  { value: undefined, label: 'Received' },
  ...Object.entries(looks).map(([value, { label }]) => ({ value: value as Payment['status'], label })),
];

export function PaymentStatus({ payment }: { payment: Payment }): ReactNode {
  const { label, tone } = looks[payment.status];
  const isPartlyRefunded = payment.status === 'succeeded' && payment.refundedAmount > 0;
  return <Badge tone={tone}>{isPartlyRefunded ? t('Partly refunded') : label}</Badge>;
}
