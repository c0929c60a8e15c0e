import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ChoiceNotice } from './choice-notice.tsx';

export function ReplyChoice({ wantsReplies }: { wantsReplies: boolean }): ReactNode {
  return (
    <ChoiceNotice
      label={wantsReplies ? t('Stop news of replies') : t('Tell me of replies')}
      switchOver={() => api('PUT /me/replies', { body: { wantsReplies: !wantsReplies } })}
    >
      {wantsReplies
        ? t('You are told of replies to your comments.')
        : t('You are not told of replies to your comments.')}
    </ChoiceNotice>
  );
}
