import { findList } from '#server/features/audience/lists/read-lists.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { SiteEvent } from '#server/platform/events.ts';
import { oweWelcome } from './start-sending.ts';

export async function welcomeReaders(tx: Database, event: SiteEvent): Promise<void> {
  if (event.name !== 'list.joined') return;
  const list = await findList(tx, event.subjectId);
  if (list?.welcomeText) await oweWelcome(tx, list.id, event.subscriberId, event.act.at);
}
