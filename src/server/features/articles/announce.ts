import { notify } from '#server/features/notifications/notify.ts';
import type { Act } from '#server/platform/audit.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { cardRows } from './article-rows.ts';

export interface News {
  kind: Parameters<typeof notify>[1]['kind'];
  text?: string;
  /** Otherwise it is for the author. */
  isForDesk?: boolean;
  /** It is about an edit, and not about the approved article. */
  isEdit?: boolean;
}

/** Called inside the transaction that makes the news true. */
export async function announce(tx: Database, articleId: string, news: News, act: Act): Promise<void> {
  const { kind, text = '', isForDesk, isEdit } = news;
  const { authorId, title } = await cardRows(tx, isForDesk || kind === 'note' ? 'version' : 'shownVersion')
    .where('articles.id', '=', articleId)
    .executeTakeFirstOrThrow();
  const to = isForDesk ? 'editors' : authorId;
  if (to) await notify(tx, { to, kind, articleId, title, text, isEdit }, act);
}
