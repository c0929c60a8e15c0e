import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Subscription } from '#contract/calls/subscriptions.ts';
import { t } from '#contract/messages.ts';
import { formatMoney } from '#contract/money.ts';
import { api } from '#web/api/api.ts';

/** Only the gateway knows of every discount, credit and tax. Until it answers, the list price is named as that. */
export function NextPayment({ subscription }: { subscription: Subscription }): ReactNode {
  const { _id, purpose, plan, quantity, currency, status, renewsAt, nextPlanLabel } = subscription;
  const { data } = useQuery({
    queryKey: ['next-payment', _id, plan, quantity, status, renewsAt, nextPlanLabel],
    queryFn: () => api('GET /subscription/nextPayment', { query: { purpose } }),
    retry: false,
  });
  const amount = data?.amount ?? null;
  if (amount === null)
    return <p className="small-print mt-1">{t('The price is shown before any discount or tax.')}</p>;
  const sum = formatMoney({ amount, currency });
  return (
    <p className="teaser mt-1 text-lg">
      {amount === subscription.amount * quantity
        ? t('The next payment is {sum}.', { sum })
        : t('The next payment is {sum}, with any discount, credit and tax.', { sum })}
    </p>
  );
}
