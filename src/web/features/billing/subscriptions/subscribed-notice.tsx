import type { ReactNode } from 'react';
import type { Subscription } from '#contract/calls/subscriptions.ts';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import { managedAt } from '#contract/subscriptions.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';

export function SubscribedNotice({ subscription }: { subscription: Subscription }): ReactNode {
  const { planLabel, status, purpose } = subscription;
  const link = (
    <ButtonLink to={managedAt[purpose]} variant="secondary" size="small">
      {purpose === 'group' ? t('Your group') : t('My Subscription')}
    </ButtonLink>
  );
  return (
    <Notice
      title={t('You already have a subscription: {planLabel}.', { planLabel: localName(planLabel) })}
      action={link}
    >
      {status === 'past_due' || status === 'unpaid'
        ? t('The renewal could not be paid. Change your card to carry on.')
        : t('There is no need to start another.')}
    </Notice>
  );
}
