import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Notice } from '#web/ui/notice.tsx';

export function MailChoice({ wantsMail }: { wantsMail: boolean }): ReactNode {
  const { revalidate } = useRevalidator();
  if (useSite().mail === 'off') return null;

  async function switchOver(): Promise<void> {
    await api('PUT /me/mail', { body: { wantsMail: !wantsMail } });
    await revalidate();
  }

  return (
    <Notice
      className="mb-8"
      action={
        <ActionButton action={switchOver}>
          {wantsMail ? t('Turn e-mails off') : t('Turn e-mails on')}
        </ActionButton>
      }
    >
      {wantsMail ? t('You also get notifications by e-mail.') : t('You get notifications only here.')}
    </Notice>
  );
}
