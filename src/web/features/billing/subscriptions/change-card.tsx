import { type ReactNode, useState } from 'react';
import type { Subscription } from '#contract/calls/subscriptions.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { TestCardEntry } from '#web/features/billing/passes/test-card-form.tsx';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { toast } from '#web/ui/popups.ts';
import { openPortal, useShowSubscription } from './use-subscription.ts';

/** In Stripe's portal, or in the test gateway's own form. */
export function ChangeCard({ subscription }: { subscription: Subscription }): ReactNode {
  const { purpose, gateway, status } = subscription;
  const [isOpen, setIsOpen] = useState(false);
  const show = useShowSubscription(purpose);
  const variant = status === 'past_due' || status === 'unpaid' ? 'primary' : 'secondary';

  async function save(card: string): Promise<void> {
    const changed = await api('PUT /test-payments/card', { body: { purpose, card } });
    await show(changed);
    if (changed.status === 'past_due')
      throw new Error(t('This card could not pay the renewal either. Please try another.'));
    setIsOpen(false);
    toast(t('Your card has been changed.'));
  }

  if (gateway !== 'test') {
    return (
      <ActionButton variant={variant} action={() => openPortal(purpose)}>
        {t('Change card')}
      </ActionButton>
    );
  }
  return (
    <>
      <Button variant={variant} size="small" onClick={() => setIsOpen(true)}>
        {t('Change card')}
      </Button>
      <Dialog open={isOpen} size="small" title={t('Change card')} onClose={() => setIsOpen(false)}>
        <TestCardEntry label={t('Save card')} isKept onCard={save} />
      </Dialog>
    </>
  );
}
