import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Notice } from '#web/ui/notice.tsx';

export function NoMailNotice({ className }: { className?: string }): ReactNode {
  return (
    useSite().mail === 'off' && (
      <Notice className={className}>
        {t('This site sends no mail, so editions can be written but not sent. Set SMTP_URL to switch it on.')}
      </Notice>
    )
  );
}
