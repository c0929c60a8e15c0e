import type { Database } from './database/tables.ts';
import { newId } from './ids.ts';

/** Who does something, and when. The command line and the server itself have no id. */
export interface Act {
  actorId: string | null;
  at: Date;
}

/** Called inside the transaction that makes the change, so that the trail misses none. */
export async function audit(
  tx: Database,
  act: Act,
  action: string,
  subjectId: string,
  detail = '',
): Promise<void> {
  await tx
    .insertInto('audit')
    .values({ id: newId(), at: act.at.toISOString(), actorId: act.actorId, action, subjectId, detail })
    .execute();
}
