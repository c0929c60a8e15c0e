import { cutToLength } from '#contract/graphemes.ts';
import { limits } from '#contract/limits.ts';
import type { NotificationKind } from '#contract/notifications.ts';
import type { Act } from '#server/platform/audit.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { newId } from '#server/platform/ids.ts';
import { mailNotification } from './mail-notification.ts';

interface Notice {
  /** A user's id, or 'editors'. Null, as for an article without an author, tells nobody. */
  to: string | null;
  kind: NotificationKind;
  articleId: string;
  title: string;
  /** The note or the reason. It is shown in the site and never mailed. */
  text?: string | null;
  isEdit?: boolean;
}

const decisions: NotificationKind[] = [
  'approved',
  'scheduled',
  'declined',
  'changesRequested',
  'discarded',
  'unpublished',
];

/** Called inside the transaction that it tells of. It replaces earlier news of its kind about the article. */
export async function notify(tx: Database, notice: Notice, act: Act): Promise<void> {
  const { to, kind, articleId, title, isEdit = false } = notice;
  if (decisions.includes(kind)) await settleSubmission(tx, articleId, act);
  if (to === null) return;
  const isForDesk = to === 'editors';
  const recipients = await tx
    .selectFrom('users')
    .select(['id', 'email', 'wantsMail', 'isSuspended'])
    .where((eb) => (isForDesk ? eb('isAdmin', '=', 1) : eb('id', '=', to)))
    .where('id', '!=', act.actorId ?? '')
    .orderBy('id')
    .execute();
  if (recipients.length === 0) return;

  const news = {
    id: newId(),
    isForDesk: isForDesk ? (1 as const) : (0 as const),
    isEdit: isEdit ? (1 as const) : (0 as const),
    actorId: act.actorId,
    title,
    text: opening(notice.text ?? ''),
    at: act.at.toISOString(),
    readAt: null,
  };
  await tx
    .insertInto('notifications')
    .values(recipients.map(({ id }) => ({ ...news, userId: id, articleId, kind })))
    .onConflict((conflict) => conflict.columns(['userId', 'articleId', 'kind']).doUpdateSet(news))
    .execute();

  const addresses = recipients
    .filter((user) => user.wantsMail && !user.isSuspended)
    .map(({ email }) => email);
  await mailNotification(tx, addresses, { kind, articleId, title, isForDesk, isEdit }, act);
}

/** Once it has left the queue, the submission is news to no editor. */
export async function settleSubmission(tx: Database, articleId: string, act: Act): Promise<void> {
  await tx
    .updateTable('notifications')
    .set({ readAt: act.at.toISOString() })
    .where('articleId', '=', articleId)
    .where('kind', '=', 'submitted')
    .execute();
}

function opening(text: string): string {
  const cut = cutToLength(text, limits.teaser);
  return cut === text ? text : `${cut}…`;
}
