import { detailsPath } from '#contract/addresses.ts';
import type { NotificationKind } from '#contract/notifications.ts';

export interface Happening {
  kind: NotificationKind;
  articleId: string;
  title: string;
  actorName: string | null;
  isForDesk: boolean;
}

export function headlineOf({ kind, title, actorName }: Happening): string {
  const actor = actorName ?? 'Someone';
  const article = `“${title}”`;
  return {
    submitted: `${actor} submitted ${article}`,
    approved: `${article} was approved`,
    scheduled: `${article} was scheduled`,
    published: `${article} is now live`,
    declined: `${article} was declined`,
    changesRequested: `${actor} asked for changes to ${article}`,
    unpublished: `${article} was unpublished`,
    note: `${actor} wrote a note on ${article}`,
  }[kind];
}

export function placeOf({ kind, articleId, isForDesk }: Happening, isLive = true): string {
  if (isForDesk) return `/dashboard/queue?article=${articleId}`;
  if (isLive && (kind === 'approved' || kind === 'published')) return detailsPath(articleId);
  return kind === 'note' || kind === 'changesRequested' ? `/myArticles?notes=${articleId}` : '/myArticles';
}
