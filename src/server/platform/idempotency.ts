import { symmetricDecrypt, symmetricEncrypt } from 'better-auth/crypto';
import type { Answer, CallName, CreatingName } from '#contract/api.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import type { Act, RepeatableRequest } from './act.ts';
import { day, instantAfter } from './clock.ts';
import type { Database } from './database/tables.ts';
import { invalidField } from './http/problem.ts';
import { sign } from './signing.ts';

export const idempotencyHeader = 'Idempotency-Key';
const keptMs = 7 * day;

/**
 * Gives the answer kept for this request, or does the work. Of two repeats at the same moment, the second
 * fails on the key that the first has stored, and is rolled back.
 */
export async function answerOnce(
  db: Database,
  request: RepeatableRequest,
  work: () => unknown,
): Promise<unknown> {
  try {
    return (await keptAnswer(db, request)) ?? (await work());
  } catch (error) {
    const answer = await keptAnswer(db, request);
    if (answer) return answer;
    throw error;
  }
}

/** Call this inside the transaction that creates the record, so that neither is stored without the other. */
export async function keepAnswer<Name extends CreatingName>(
  tx: Database,
  { repeatable, at }: Act,
  call: Name,
  answer: Answer<Name>,
): Promise<Answer<Name>> {
  if (repeatable?.call !== call) return answer;
  const { userId, keyHash, requestHash, cipherKey } = repeatable;
  const encryptedAnswer = await symmetricEncrypt({ key: cipherKey, data: JSON.stringify(answer) });
  await tx
    .insertInto('keptAnswers')
    .values({ userId, keyHash, requestHash, encryptedAnswer, createdAt: at.toISOString() })
    .execute();
  return answer;
}

/** An answer may hold recovery codes and a request a password, so neither can be read without the client's key. */
export function repeatableRequest(
  secret: string,
  { userId, key, call, input }: { userId: string; key: string; call: CallName; input: unknown },
): RepeatableRequest {
  if (key === '' || key.length > limits.idempotencyKey) {
    throw invalidField(
      idempotencyHeader,
      t('{header} must have 1 to {most} characters', {
        header: idempotencyHeader,
        most: limits.idempotencyKey,
      }),
    );
  }
  const cipherKey = sign(secret, 'kept answer', `${userId} ${key}`);
  const requestHash = sign(cipherKey, call, JSON.stringify(input));
  return { call, userId, cipherKey, keyHash: sign(cipherKey, 'key'), requestHash };
}

export async function forgetOldAnswers(db: Database, now: Date): Promise<void> {
  await db.deleteFrom('keptAnswers').where('createdAt', '<', instantAfter(now, -keptMs)).execute();
}

async function keptAnswer(db: Database, request: RepeatableRequest): Promise<unknown> {
  const kept = await db
    .selectFrom('keptAnswers')
    .select(['requestHash', 'encryptedAnswer'])
    .where('userId', '=', request.userId)
    .where('keyHash', '=', request.keyHash)
    .executeTakeFirst();
  if (!kept) return undefined;
  if (kept.requestHash !== request.requestHash)
    throw invalidField(
      idempotencyHeader,
      t('This {header} was used for another request', { header: idempotencyHeader }),
      422,
    );
  return JSON.parse(await symmetricDecrypt({ key: request.cipherKey, data: kept.encryptedAnswer }));
}
