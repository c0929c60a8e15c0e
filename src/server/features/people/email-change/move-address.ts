import { queueMail } from '#server/features/base/mail/queue-mail.ts';
import { inLanguageOfReader } from '#server/features/base/mail/readers-language.ts';
import { explainTakenAddress } from '#server/features/people/accounts/create-account.ts';
import { storePassword } from '#server/features/people/accounts/set-password.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { record } from '#server/platform/events.ts';
import { movedNotice } from './letters.ts';
import type { Change } from './waiting-change.ts';

interface Circumstances {
  /** The new mailbox has answered. */
  isProved: boolean;
  keptSessionId?: string;
}

/** Call this inside a transaction. */
export async function moveAddress(
  tx: Database,
  { userId, email, passwordHash }: Change,
  { isProved, keptSessionId = '' }: Circumstances,
  act: Act,
): Promise<void> {
  const at = act.at.toISOString();
  const old = await tx
    .selectFrom('users')
    .select(['email', 'emailVerified'])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  await tx
    .updateTable('users')
    .set({ email, emailVerified: isProved ? 1 : 0, updatedAt: at })
    .where('id', '=', userId)
    .execute()
    .catch(explainTakenAddress);
  if (passwordHash) await storePassword(tx, userId, passwordHash, at);
  await shutOutOldMailbox(tx, userId, keptSessionId);
  const areBothProved = old.emailVerified === 1 && isProved;
  await record(tx, act, 'user.emailChanged', userId, { from: old.email, to: email, areBothProved });
  await inLanguageOfReader(tx, { id: userId }, () =>
    queueMail(tx, movedNotice(old.email, old.emailVerified ? email : undefined), act.at),
  );
}

async function shutOutOldMailbox(tx: Database, userId: string, keptSessionId: string): Promise<void> {
  for (const table of ['mailedLinks', 'codeChallenges', 'emailChanges'] as const) {
    await tx.deleteFrom(table).where('userId', '=', userId).execute();
  }
  await tx.deleteFrom('sessions').where('userId', '=', userId).where('id', '!=', keptSessionId).execute();
  // Firebase still knows the old address, and would mail it a reset link.
  await tx.deleteFrom('identities').where('userId', '=', userId).where('service', '=', 'firebase').execute();
}
