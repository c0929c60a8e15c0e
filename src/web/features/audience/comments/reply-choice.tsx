import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { Notice } from '#web/ui/notice.tsx';

export function ReplyChoice({ wantsReplies }: { wantsReplies: boolean }): ReactNode {
  const { revalidate } = useRevalidator();

  async function switchOver(): Promise<void> {
    await api('PUT /me/replies', { body: { wantsReplies: !wantsReplies } });
    await revalidate();
  }

  return (
    <Notice
      className="mb-8"
      action={
        <ActionButton action={switchOver}>
          {wantsReplies ? t('Stop news of replies') : t('Tell me of replies')}
        </ActionButton>
      }
    >
      {wantsReplies
        ? t('You are told of replies to your comments.')
        : t('You are not told of replies to your comments.')}
    </Notice>
  );
}
