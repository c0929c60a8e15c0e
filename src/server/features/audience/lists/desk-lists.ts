import type { DeskList, ListForm } from '#contract/calls/lists.ts';
import { versionOf } from '#server/platform/content-version.ts';
import { countRows } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { publicFaceOf } from './offered-lists.ts';
import type { MailList } from './read-lists.ts';

export async function deskListOf(db: Database, list: MailList): Promise<DeskList> {
  const subscribers = await countRows(db.selectFrom('listMembers').where('listId', '=', list.id));
  return { ...publicFaceOf(list), ...formOf(list), subscribers, version: versionOfList(list) };
}

export function formOf(list: MailList): ListForm {
  const { name, description, access, senderName, senderAddress, replyTo, language } = list;
  return {
    ...{ name, description, access, senderName, senderAddress, replyTo, language },
    isUnderArticles: list.isUnderArticles === 1,
    takesImports: list.takesImports === 1,
    hasArchive: list.hasArchive === 1,
    welcomeSubject: list.welcomeSubject,
    welcomeText: list.welcomeText,
    isRetired: list.isRetired === 1,
  };
}

export function versionOfList(list: MailList): string {
  return versionOf(formOf(list));
}
