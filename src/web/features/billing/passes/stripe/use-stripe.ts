import type { Stripe, StripeElementLocale } from '@stripe/stripe-js';
import { loadStripe } from '@stripe/stripe-js/pure';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { t } from '#contract/messages.ts';
import { stripeLocale } from '#contract/stripe-locale.ts';
import { useSite } from '#web/shared/site/use-site.ts';

/** Stripe's script is fetched by the first use of this, and by nothing else. */
export function useStripe(): UseQueryResult<Stripe> {
  const { stripeKey } = useSite();
  return useQuery({
    queryKey: ['stripe', stripeKey],
    async queryFn() {
      const locale = stripeLocale('form') as StripeElementLocale | undefined;
      const stripe = await loadStripe(stripeKey ?? '', { locale }).catch(() => null);
      if (stripe) return stripe;
      throw new Error(t('Check your connection, and allow js.stripe.com if you use a content blocker.'));
    },
    staleTime: Infinity,
    structuralSharing: false,
    retry: false,
  });
}
