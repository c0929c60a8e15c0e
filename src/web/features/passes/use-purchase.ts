import { useState } from 'react';
import { useLocation } from 'react-router';
import { z } from 'zod';
import type { Me } from '#contract/calls/accounts.ts';
import { plan as soldPlan } from '#contract/calls/passes.ts';
import type { Plan } from '#contract/plans.ts';
import { api } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';
import { useSession } from '#web/features/accounts/session.tsx';
import { readStored, writeStored } from '#web/ui/browser-storage.ts';
import { announce } from '#web/ui/popups.ts';
import { useSubmit } from '#web/ui/use-submit.ts';

const storedReceipt = z.object({
  /** The history entry that paid, so that reloading it or coming back to it never asks for a card again. */
  visit: z.string(),
  transactionId: z.string(),
  plan: soldPlan,
  earlierPassEnd: z.string().nullable(),
  isClaimed: z.boolean(),
});
export type Receipt = z.output<typeof storedReceipt>;

export interface Purchase {
  /** Undefined until the money is taken. */
  receipt: Receipt | undefined;
  recordPayment: (transactionId: string, plan: Plan) => void;
  claim: (receipt: Receipt) => Promise<void>;
  isClaiming: boolean;
  claimFailure: string | undefined;
}

/** What follows a payment: it is noted in this browser first, and then its pass is claimed. */
export function usePurchase(me: Me): Purchase {
  const { refresh } = useSession();
  const { key: visit } = useLocation();
  const storageKey = `receipt:${me._id}`;
  const [receipt, setReceipt] = useState(() => {
    const stored = readStored(storageKey, storedReceipt);
    return stored?.visit === visit ? stored : undefined;
  });

  function keep(next: Receipt): void {
    writeStored(storageKey, next);
    setReceipt(next);
  }

  const claim = useSubmit(async (paid: Receipt) => {
    await claimPass(me.email, paid);
    await refresh();
    keep({ ...paid, isClaimed: true });
    void announce({ title: 'Thank you for subscription', text: 'Premium articles are now open to you.' });
  });

  function recordPayment(transactionId: string, plan: Plan): void {
    const paid = { visit, transactionId, plan, earlierPassEnd: me.subscriptionPeriod, isClaimed: false };
    keep(paid);
    void claim.submit(paid);
  }

  return {
    receipt,
    recordPayment,
    claim: claim.submit,
    isClaiming: claim.isBusy,
    claimFailure: claim.failure,
  };
}

async function claimPass(email: string, { earlierPassEnd }: Receipt): Promise<void> {
  try {
    await api('PATCH /userSubscriptionInfo/:email', { params: { email } });
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 402) throw error;
    // The answer is about the newest payment, which another tab may have opened since this one.
    const { subscriptionPeriod } = await api('GET /me');
    if (!subscriptionPeriod || subscriptionPeriod === earlierPassEnd) throw error;
  }
}
