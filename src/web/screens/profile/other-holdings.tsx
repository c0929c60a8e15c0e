import type { ReactNode } from 'react';
import type { HeldSeat } from '#contract/calls/groups.ts';
import type { Subscription } from '#contract/calls/subscriptions.ts';
import { t } from '#contract/messages.ts';
import { managedAt } from '#contract/subscriptions.ts';
import { HeldSeats } from '#web/features/billing/groups/held-seats.tsx';
import { SubscriptionStanding } from '#web/features/billing/subscriptions/subscription-standing.tsx';
import { ButtonLink } from '#web/ui/button.tsx';

export interface Holdings {
  group: Subscription | undefined;
  support: Subscription | undefined;
  seats: HeldSeat[];
}

/** Seats and monthly support have pages of their own, but a reader looks for them under My Subscription. */
export function OtherHoldings({ group, support, seats }: Holdings): ReactNode {
  return (
    <div className="mt-10 flex flex-col gap-10 empty:hidden">
      {group && <Holding subscription={group} label={t('Manage your group')} />}
      {support && <Holding subscription={support} label={t('Manage your support')} />}
      <HeldSeats seats={seats} />
    </div>
  );
}

function Holding({ subscription, label }: { subscription: Subscription; label: string }): ReactNode {
  return (
    <div>
      <SubscriptionStanding subscription={subscription} />
      <ButtonLink
        to={managedAt[subscription.purpose]}
        variant="secondary"
        size="small"
        className="mt-5 max-sm:w-full"
      >
        {label}
      </ButtonLink>
    </div>
  );
}
