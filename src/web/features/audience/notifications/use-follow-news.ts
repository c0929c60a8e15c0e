import { useEffect, useRef } from 'react';
import { useRevalidator } from 'react-router';
import { useUnread } from '#web/shared/session/use-unread.ts';

/** Reloads the page's data when a notification arrives, so that the page never contradicts it. */
export function useFollowNews(): void {
  const newestId = useUnread().newest?._id ?? '';
  const followedId = useRef(newestId);
  const { revalidate } = useRevalidator();
  useEffect(() => {
    if (newestId <= followedId.current) return;
    followedId.current = newestId;
    void revalidate();
  }, [newestId, revalidate]);
}
