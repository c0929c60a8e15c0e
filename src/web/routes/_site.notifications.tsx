import type { ReactNode } from 'react';
import type { Notification } from '#contract/calls/notifications.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { notificationDays } from '#contract/notifications.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { ReplyChoice } from '#web/features/audience/notifications/reply-choice.tsx';
import { MailChoice } from '#web/features/audience/notifications/mail-choice.tsx';
import { MarkAllRead } from '#web/features/audience/notifications/mark-all-read.tsx';
import { NotificationList } from '#web/features/audience/notifications/notification-list.tsx';
import { useFollowNews } from '#web/features/audience/notifications/use-follow-news.ts';
import { countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireSignedIn } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/_site.notifications.ts';

interface NotificationsPage {
  items: Notification[];
  newestUnread: string | undefined;
  wantsMail: boolean;
  wantsReplies: boolean;
  hasCommented: boolean;
  page: number;
  totalPages: number;
}

export async function loader(args: Route.LoaderArgs): Promise<NotificationsPage> {
  requireSignedIn(args);
  const { context, url } = args;
  const page = pageIn(url.searchParams);
  const { newest } = await readAsSelf(context, 'GET /notifications/unread');
  const { items, total } = await readAsSelf(context, 'GET /notifications', { query: { page } });
  const totalPages = countPagesOrRedirect(url, total, defaultPageSize);
  return {
    items,
    newestUnread: newest?._id,
    page,
    totalPages,
    ...(await readAsSelf(context, 'GET /me/mail')),
    ...(await readAsSelf(context, 'GET /me/replies')),
  };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Notifications'));
}

export default function Notifications({ loaderData }: Route.ComponentProps): ReactNode {
  const { items, newestUnread, wantsMail, wantsReplies, hasCommented, ...paging } = loaderData;
  useFollowNews();
  return (
    <Page width="medium">
      <PageHeader
        title={t('Notifications')}
        subtitle={t('Each is kept for {days, plural, one {# day} other {# days}}.', {
          days: notificationDays,
        })}
        actions={<MarkAllRead upTo={newestUnread} />}
      />
      <MailChoice wantsMail={wantsMail} />
      {hasCommented && <ReplyChoice wantsReplies={wantsReplies} />}
      {items.length > 0 ? (
        <NotificationList notifications={items} />
      ) : (
        <EmptyState title={t('No notifications.')}>
          {t('Decisions and notes on articles appear here.')}
        </EmptyState>
      )}
      <Pager {...paging} />
    </Page>
  );
}
