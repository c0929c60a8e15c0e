import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Notice } from '#web/ui/notice.tsx';

export function NoGatewayNotice(): ReactNode {
  if (useSite().gateway) return null;
  return (
    <Notice className="mb-6">
      {t(
        'Readers cannot buy passes yet. Set STRIPE_SECRET_KEY, STRIPE_PUBLISHABLE_KEY and STRIPE_WEBHOOK_SECRET, and restart. Until then you can give passes under All Users.',
      )}
    </Notice>
  );
}
