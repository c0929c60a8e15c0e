import type { Stripe } from '@stripe/stripe-js';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Notice } from '#web/ui/notice.tsx';
import { type Outcome, outcomeOf } from './outcome.ts';

interface ProcessingNoticeProps {
  stripe: Stripe;
  clientSecret: string;
  onOutcome: (outcome: Outcome) => void;
}

/** Keeps asking until the bank has decided. */
export function ProcessingNotice({ stripe, clientSecret, onOutcome }: ProcessingNoticeProps): ReactNode {
  useQuery({
    queryKey: ['processing', clientSecret],
    async queryFn() {
      const answer = await stripe.retrievePaymentIntent(clientSecret);
      if (!answer.error) onOutcome(outcomeOf(answer));
      return null;
    },
    refetchInterval: 3000,
    gcTime: 0,
  });
  return (
    <Notice kind="pending" title="Your bank is still processing the payment.">
      There is no need to pay again. Your pass starts when the bank confirms, even if you close this page.
    </Notice>
  );
}
