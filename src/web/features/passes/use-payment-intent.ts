import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useLocation } from 'react-router';
import type { Answer } from '#contract/api.ts';
import { limits } from '#contract/limits.ts';
import type { Plan } from '#contract/plans.ts';
import { api } from '#web/api/api.ts';
import { leftPath } from './checkout-address.ts';

/** The one payment of this visit. Without `starts`, it only watches the payment that another part starts. */
export function usePaymentIntent(
  plan: Plan,
  { starts }: { starts: boolean },
): UseQueryResult<Answer<'POST /create-payment-intent'>> {
  const { key, search } = useLocation();
  const from = leftPath(new URLSearchParams(search)).slice(0, limits.address);
  return useQuery({
    queryKey: ['payment-intent', key, plan.value],
    queryFn: () =>
      api('POST /create-payment-intent', {
        body: { packagePrice: { price: plan.price, period: plan.value }, from },
      }),
    enabled: starts,
    staleTime: Infinity,
    gcTime: 0,
  });
}
