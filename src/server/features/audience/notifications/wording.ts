import { detailsPath } from '#contract/addresses.ts';
import type { NotificationKind } from '#contract/notifications.ts';

export interface Happening {
  kind: NotificationKind;
  articleId: string;
  title: string;
  actorName: string | null;
  isForDesk: boolean;
  isEdit: boolean;
}

export function headlineOf({ kind, title, actorName, isEdit }: Happening): string {
  const actor = actorName ?? 'Someone';
  const article = `“${title}”`;
  const subject = isEdit ? `Your edit of ${article}` : article;
  return {
    submitted: `${actor} submitted ${isEdit ? 'an edit: ' : ''}${article}`,
    approved: `${subject} was approved`,
    scheduled: `${subject} was ${isEdit ? 'approved' : 'scheduled'}`,
    published: `${article} is now live`,
    declined: `${subject} was declined`,
    discarded: `${subject} was discarded`,
    changesRequested: `${actor} asked for changes to ${isEdit ? 'your edit of ' : ''}${article}`,
    unpublished: `${article} was unpublished`,
    note: `${actor} wrote a note on ${article}`,
  }[kind];
}

export function placeOf({ kind, articleId, isForDesk }: Happening, isLive = true): string {
  if (isForDesk) return `/dashboard/queue?article=${articleId}`;
  if (isLive && (kind === 'approved' || kind === 'published')) return detailsPath(articleId);
  return kind === 'note' || kind === 'changesRequested' ? `/myArticles?notes=${articleId}` : '/myArticles';
}
