import type { OfferedList } from '#contract/calls/lists.ts';
import { hasMail } from '#server/features/base/mail/queue-mail.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { type MailList, readLists } from './read-lists.ts';

/** Those that a reader can join now. */
export async function offeredLists(db: Database): Promise<OfferedList[]> {
  return (await hasMail(db)) ? openLists(db, (await readSettings(db)).digest.isOn) : [];
}

/** For a caller who knows that the site has mail, and has its settings at hand. */
export async function openLists(db: Database, isDigestOn: boolean): Promise<OfferedList[]> {
  const lists = await readLists(db);
  return lists
    .filter(({ isRetired, frequency }) => !isRetired && (isDigestOn || !frequency))
    .map(publicFaceOf);
}

export function publicFaceOf(list: MailList): OfferedList {
  const { id: _id, slug, name, description, access, frequency } = list;
  const flags = { isUnderArticles: list.isUnderArticles === 1, hasArchive: list.hasArchive === 1 };
  return { _id, slug, name, description, access, frequency, ...flags };
}
