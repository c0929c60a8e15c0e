import { type ReactNode, useState } from 'react';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { OutboxPointer } from '#web/features/base/mail/outbox-pointer.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useSubmit } from '#web/ui/use-submit.ts';

/** The mailed link leads on to `from`, or else to the profile. */
export function AddressStatus({ isVerified, from }: { isVerified: boolean; from?: string }): ReactNode {
  const { mail } = useSite();
  const [isSent, setSent] = useState(false);
  const { submit, isBusy, failure } = useSubmit(async () => {
    setSent(false);
    await api('POST /me/verification', { query: { from } });
    setSent(true);
  });

  if (isVerified) return <Badge tone="success">{t('Verified')}</Badge>;
  if (mail === 'off') return t('Not verified, as this site sends no mail');
  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        {t('Not verified yet')}
        <Button
          variant="secondary"
          size="small"
          className="needs-script"
          busy={isBusy}
          onClick={() => void submit()}
        >
          {t('Send verification link')}
        </Button>
      </div>
      {isSent && (
        <Notice kind="success">
          {t('A link is on its way. It works for 24 hours.')}
          <OutboxPointer />
        </Notice>
      )}
      {failure && <Notice kind="error">{failure}</Notice>}
    </div>
  );
}
