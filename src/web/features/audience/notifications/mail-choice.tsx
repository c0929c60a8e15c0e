import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { ChoiceNotice } from './choice-notice.tsx';

export function MailChoice({ wantsMail }: { wantsMail: boolean }): ReactNode {
  if (useSite().mail === 'off') return null;
  return (
    <ChoiceNotice
      label={wantsMail ? t('Turn e-mails off') : t('Turn e-mails on')}
      switchOver={() => api('PUT /me/mail', { body: { wantsMail: !wantsMail } })}
    >
      {wantsMail ? t('You also get notifications by e-mail.') : t('You get notifications only here.')}
    </ChoiceNotice>
  );
}
