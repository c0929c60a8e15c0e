import { useEffect, useEffectEvent, useState } from 'react';
import type { Me } from '#contract/calls/accounts.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { announce } from '#web/ui/popups.ts';
import type { Announcement } from '#web/ui/popups/messages.ts';
import { useSubmit } from '#web/ui/use-submit.ts';
import { leftPath } from './checkout-address.ts';
import { forgetTypedBilling } from './stripe/typed-billing.ts';
import type { PagePayment } from './use-payment.ts';

export interface Purchase {
  /** Set once the gateway has told this page that it took the money. */
  transactionId: string | undefined;
  recordPayment: (transactionId: string) => void;
  claim: () => Promise<void>;
  claimFailure: string | undefined;
}

/** A reader who has an article to go back to need not dismiss it. */
export function thanks(from: string): Announcement {
  return {
    title: t('Thank you for subscription'),
    text: t('Premium articles are now open to you.'),
    duration: from === '/' ? undefined : 2000,
  };
}

/** What follows a payment: its pass is claimed, and the reader is thanked. */
export function usePurchase(me: Me, { query, check }: PagePayment): Purchase {
  const { refresh } = useSession();
  const [transactionId, setTransactionId] = useState<string>();
  const isPaid = query.data?.payment.state === 'succeeded';

  const claim = useSubmit(async () => {
    await api('PATCH /userSubscriptionInfo/:email', { params: { email: me.email } }).catch(
      (error: unknown) => {
        // The answer is about the newest payment, which another tab may have opened since this one.
        if (!(error instanceof ApiError) || error.status !== 402) throw error;
      },
    );
    if ((await check()).state === 'unpaid') throw new Error(t('The gateway has not confirmed the payment.'));
  });

  const welcome = useEffectEvent(async () => {
    const isNews = transactionId !== undefined || query.data?.wasProcessing;
    forgetTypedBilling(me);
    await refresh();
    if (isNews) void announce(thanks(leftPath(new URLSearchParams(location.search))));
  });
  useEffect(() => {
    if (isPaid) void welcome();
  }, [isPaid]);

  // Only the server knows whether the pass ran out or was withdrawn.
  const learnWhy = useEffectEvent(() => {
    if (isPaid) void query.refetch();
  });
  const hasPass = me.subscriptionPeriod !== null;
  useEffect(() => {
    if (!hasPass) learnWhy();
  }, [hasPass]);

  return {
    transactionId,
    recordPayment(id) {
      setTransactionId(id);
      void claim.submit();
    },
    claim: claim.submit,
    claimFailure: claim.failure,
  };
}
