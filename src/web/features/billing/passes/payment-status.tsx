import type { ReactNode } from 'react';
import type { Payment } from '#contract/calls/payments.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { Badge, type BadgeTone } from '#web/ui/badge.tsx';

const looks: Record<Payment['status'], { label: Message; tone: BadgeTone }> = {
  succeeded: { label: msg('Paid'), tone: 'success' },
  refunded: { label: msg('Refunded'), tone: 'neutral' },
  disputed: { label: msg('Disputed'), tone: 'danger' },
  open: { label: msg('Unpaid'), tone: 'pending' },
  canceled: { label: msg('Canceled'), tone: 'neutral' },
};

export const paymentFilters = [
  { value: undefined, label: msg('Received') },
  ...Object.entries(looks).map(([value, { label }]) => ({ value: value as Payment['status'], label })),
];

export function PaymentStatus({ payment }: { payment: Payment }): ReactNode {
  const { label, tone } = looks[payment.status];
  const isPartlyRefunded = payment.status === 'succeeded' && payment.refundedAmount > 0;
  return <Badge tone={tone}>{isPartlyRefunded ? t('Partly refunded') : t(label)}</Badge>;
}
