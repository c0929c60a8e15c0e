import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { OutboxPointer } from '#web/features/base/mail/outbox-pointer.tsx';
import { useSession } from '#web/shared/session/session.tsx';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { useSubmit } from '#web/ui/use-submit.ts';

export function WaitingChange({ email }: { email: string }): ReactNode {
  const { refresh } = useSession();
  const { submit, isBusy, failure } = useSubmit(async () => {
    await api('DELETE /me/email');
    await refresh();
  });
  const cancel = (
    <Button
      variant="secondary"
      size="small"
      className="needs-script"
      busy={isBusy}
      onClick={() => void submit()}
    >
      {t('Cancel this change')}
    </Button>
  );
  return (
    <div className="mb-8 flex flex-col gap-3">
      <Notice kind="pending" title={t('Check your mail')} action={cancel} className="wrap-anywhere">
        {t(
          'Open the link that we mailed to {email}. It works for 24 hours. If it does not arrive, ask again below.',
          { email },
        )}
        <OutboxPointer />
      </Notice>
      {failure && <Notice kind="error">{failure}</Notice>}
    </div>
  );
}
