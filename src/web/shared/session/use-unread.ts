import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { Unread } from '#contract/calls/notifications.ts';
import { quietApi } from '#web/api/api.ts';
import { notify } from '#web/ui/popups.ts';
import { useSession } from './session.tsx';

export const unreadKey = ['unread'];
const checkEveryMs = 60_000;
const nothing: Unread = { count: 0, newest: null };

/** The newest notification that this tab knows of, for each person who has used it. */
const known = new Map<string, string>();

/** Keeps watch while the tab is in view, and announces what arrives after its first look. */
export function useUnread(): Unread {
  const userId = useSession().me?._id;
  const { data } = useQuery({
    queryKey: [...unreadKey, userId],
    queryFn: () => quietApi('GET /notifications/unread'),
    enabled: userId !== undefined,
    staleTime: 0,
    refetchOnWindowFocus: true,
    refetchInterval: checkEveryMs,
  });

  useEffect(() => {
    if (!data || !userId) return;
    const last = known.get(userId);
    if (last === undefined) {
      known.set(userId, data.newest?._id ?? '');
    } else if (data.newest && data.newest._id > last) {
      known.set(userId, data.newest._id);
      notify(data.newest.headline);
    }
  }, [data, userId]);

  return data ?? nothing;
}
