import type { CallName } from '#contract/api.ts';
import type { Database } from './database/tables.ts';
import { newId } from './ids.ts';

/** Who does something, and when. The command line and the server itself have no id. */
export interface Act {
  actorId: string | null;
  at: Date;
  repeatable?: RepeatableRequest;
}

/** A request that came with an `Idempotency-Key`. */
export interface RepeatableRequest {
  call: CallName;
  userId: string;
  keyHash: string;
  requestHash: string;
  cipherKey: string;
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
