import type { ReactNode } from 'react';
import type { Subscription } from '#contract/calls/subscriptions.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { type Dates, useDates } from '#web/shared/formats/dates.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { confirm } from '#web/ui/popups.ts';
import { useChangeSubscription } from './use-subscription.ts';

/** Cancels a subscription that renews, and resumes one that is about to end. */
export function RenewalButton({ subscription }: { subscription: Subscription }): ReactNode {
  const { purpose, endsAt } = subscription;
  const dates = useDates();
  const change = useChangeSubscription(purpose);

  async function cancel(): Promise<void> {
    const isSure = await confirm({
      title: t('Cancel your subscription?'),
      text: whatCancelingDoes(subscription, dates),
      confirmLabel: t('Yes, cancel it'),
      cancelLabel: t('Keep it'),
    });
    if (isSure) await change(api('DELETE /subscription', { query: { purpose } }));
  }

  async function resume(): Promise<void> {
    await change(api('PATCH /subscription', { body: { purpose } }));
  }

  return (
    <ActionButton variant={endsAt ? 'primary' : 'secondary'} action={endsAt ? resume : cancel}>
      {endsAt ? t('Resume subscription') : t('Cancel subscription')}
    </ActionButton>
  );
}

function whatCancelingDoes({ status, purpose, renewsAt }: Subscription, dates: Dates): string {
  if (!renewsAt || (status !== 'active' && status !== 'trialing'))
    return t('It ends at once, and you will not be charged again.');
  const date = dates.long(renewsAt);
  if (purpose === 'support') return t('You will not be charged again.');
  if (purpose === 'group')
    return t('Every seat stays open until {date}, and you will not be charged again.', { date });
  return status === 'trialing'
    ? t('Premium articles stay open until {date}, and you will not be charged.', { date })
    : t('Premium articles stay open until {date}, and you will not be charged again.', { date });
}
