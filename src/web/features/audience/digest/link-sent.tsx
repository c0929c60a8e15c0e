import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { OutboxPointer } from '#web/features/base/mail/outbox-pointer.tsx';
import { bringIntoView } from '#web/ui/form/form.tsx';
import { Notice } from '#web/ui/notice.tsx';

/** After a request for the digest or a newsletter. */
export function LinkSent({ email }: { email: string }): ReactNode {
  return (
    <div ref={bringIntoView}>
      <Notice kind="success" title={t('Check your mail')} className="wrap-anywhere">
        {t('A link is on its way to {email}. Open it to confirm.', { email })}
        <OutboxPointer />
      </Notice>
    </div>
  );
}
