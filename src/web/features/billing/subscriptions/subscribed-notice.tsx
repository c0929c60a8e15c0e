import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';

export function SubscribedNotice({ planLabel }: { planLabel: string }): ReactNode {
  const link = (
    <ButtonLink to="/mySubscription" variant="secondary" size="small">
      {t('My Subscription')}
    </ButtonLink>
  );
  return (
    <Notice title={t('You already have a subscription: {planLabel}.', { planLabel })} action={link}>
      {t('There is no need to start another. You can change its plan or its card.')}
    </Notice>
  );
}
