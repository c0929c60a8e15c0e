import type { CallName } from '#contract/api.ts';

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
