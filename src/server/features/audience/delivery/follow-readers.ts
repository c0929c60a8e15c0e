import type { Database } from '#server/platform/database/tables.ts';
import type { SiteEvent } from '#server/platform/events.ts';

/** The link names its edition unchecked, so it counts only for one that went to the list which was left. */
export async function followReaders(tx: Database, event: SiteEvent): Promise<void> {
  if (event.name !== 'list.left' || !event.editionId) return;
  await tx
    .updateTable('editions')
    .set((eb) => ({ left: eb('left', '+', 1) }))
    .where('id', '=', event.editionId)
    .where('listId', '=', event.subjectId)
    .where('startedAt', 'is not', null)
    .execute();
}
