import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { useRevalidator } from 'react-router';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { unreadKey, useUnread } from '#web/shared/session/use-unread.ts';

/** `upTo` is the newest unread notification of the list on show, so that nothing unseen is marked. */
export function MarkAllRead({ upTo }: { upTo: string | undefined }): ReactNode {
  const queries = useQueryClient();
  const { revalidate } = useRevalidator();
  const arrived = useUnread().newest?._id ?? '';
  const isBehind = arrived > (upTo ?? '');

  useEffect(() => {
    if (isBehind) void revalidate();
  }, [arrived, isBehind, revalidate]);

  async function markAll(newest: string): Promise<void> {
    await api('PATCH /notifications', { body: { upTo: newest } });
    await queries.invalidateQueries({ queryKey: unreadKey });
    await revalidate();
  }

  return upTo && <ActionButton action={() => markAll(upTo)}>{t('Mark all as read')}</ActionButton>;
}
