import { useQueryClient } from '@tanstack/react-query';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Notification } from '#contract/calls/notifications.ts';
import { t } from '#contract/messages.ts';
import { quietApi } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { unreadKey } from '#web/shared/session/use-unread.ts';
import { Badge } from '#web/ui/badge.tsx';
import { toast } from '#web/ui/popups.ts';

export function NotificationList({ notifications }: { notifications: Notification[] }): ReactNode {
  return (
    <ul aria-label={t('Notifications')} className="border-t-2 border-ink">
      {notifications.map((notification) => (
        <Entry key={notification._id} notification={notification} />
      ))}
    </ul>
  );
}

function Entry({ notification }: { notification: Notification }): ReactNode {
  const { _id, headline, text, path, at, isRead } = notification;
  const dates = useDates();
  const queries = useQueryClient();

  function markRead(): void {
    if (isRead) return;
    quietApi('PATCH /notifications/:id', { params: { id: _id } }).then(
      () => queries.invalidateQueries({ queryKey: unreadKey }),
      () => toast(t('The notification could not be marked as read.'), 'error'),
    );
  }

  return (
    <li className="relative flex items-start justify-between gap-4 border-b py-4 wrap-anywhere">
      <div className="min-w-0">
        <Link
          to={path}
          onClick={markRead}
          className={clsx(
            'font-serif text-lg leading-snug after:absolute after:inset-0 hover:text-accent',
            isRead ? 'text-soft' : 'font-semibold',
          )}
        >
          {headline}
        </Link>
        {text && (
          <p dir="auto" className="mt-1 text-sm text-soft">
            {text}
          </p>
        )}
        <time dateTime={at} className="small-print mt-1 block">
          {dates.withTime(at)}
        </time>
      </div>
      {!isRead && (
        <Badge tone="accent" className="mt-1 shrink-0">
          {t('Unread')}
        </Badge>
      )}
    </li>
  );
}
