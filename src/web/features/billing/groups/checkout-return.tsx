import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useShowSubscription } from '#web/features/billing/subscriptions/use-subscription.ts';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { Spinner } from '#web/ui/spinner.tsx';

/** A buyer can be back from Stripe before its webhook. `children` stand there if nothing was paid after all. */
export function CheckoutReturn({ children }: { children: ReactNode }): ReactNode {
  const show = useShowSubscription('group');
  const check = useQuery({
    queryKey: ['group-checkout'],
    async queryFn() {
      await show(await api('POST /subscription/check', { body: { purpose: 'group' } }));
      return true;
    },
    gcTime: 0,
  });
  if (check.isPending) return <Spinner label={t('Checking your payment...')} showLabel className="py-6" />;
  return check.data ? (
    children
  ) : (
    <RetryNotice title={t('Your payment could not be checked.')} query={check} />
  );
}
