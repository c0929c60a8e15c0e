import { hashPassword } from 'better-auth/crypto';
import { newPassword } from '#contract/fields.ts';
import { type Act, audit } from '#server/platform/audit.ts';
import { isUniqueViolation } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { fold } from '#server/platform/fold.ts';
import { invalidField, Problem } from '#server/platform/http/problem.ts';
import { newId } from '#server/platform/ids.ts';

export interface NewAccount {
  name: string;
  email: string;
  /** A provider or the operator vouches for the address. */
  isVerified?: boolean;
  image: string | null;
  /** Null for an account that cannot be signed in to with a password. */
  passwordHash: string | null;
  isAdmin: boolean;
}

export type PasswordHasher = typeof hashPassword;

/** Hashing is slow on purpose, so it is done before any transaction begins. */
export async function hashNewPassword(
  password: string,
  maxLength: number,
  hash: PasswordHasher = hashPassword,
): Promise<string> {
  const [fault] = newPassword(maxLength).safeParse(password).error?.issues ?? [];
  if (fault) throw invalidField('password', fault.message);
  return hash(password);
}

/** Called inside a transaction. Gives the new user's id. */
export async function createAccount(tx: Database, person: NewAccount, act: Act): Promise<string> {
  const id = newId();
  const at = act.at.toISOString();
  await tx
    .insertInto('users')
    .values({
      id,
      name: person.name,
      foldedName: fold(person.name),
      email: person.email.toLowerCase(),
      emailVerified: person.isVerified ? 1 : 0,
      image: person.image,
      isAdmin: person.isAdmin ? 1 : 0,
      createdAt: at,
      updatedAt: at,
    })
    .execute()
    .catch((error: unknown) => {
      if (!isUniqueViolation(error)) throw error;
      const detail = 'An account with this e-mail address already exists.';
      throw new Problem(409, detail, { code: 'email-already-in-use', errors: { email: detail } });
    });
  if (person.passwordHash) await storePassword(tx, id, person.passwordHash, at);
  await audit(tx, act, person.isAdmin ? 'admin.created' : 'user.created', id);
  return id;
}

/** Whoever knew the old password is signed out. */
export async function resetPassword(
  db: Database,
  userId: string,
  passwordHash: string,
  act: Act,
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await replacePassword(tx, userId, passwordHash, act.at);
    // Somebody who never proved the address may have registered it through Firebase.
    await tx.deleteFrom('identities').where('userId', '=', userId).where('isVerified', '=', 0).execute();
    await audit(tx, act, 'user.passwordReset', userId);
  });
}

/** Called inside a transaction. Ends every sign-in but `keptSessionId`, and every reset link. */
export async function replacePassword(
  tx: Database,
  userId: string,
  passwordHash: string,
  at: Date,
  keptSessionId = '',
): Promise<void> {
  await storePassword(tx, userId, passwordHash, at.toISOString());
  await tx.deleteFrom('sessions').where('userId', '=', userId).where('id', '!=', keptSessionId).execute();
  await tx.deleteFrom('codeChallenges').where('userId', '=', userId).execute();
  await tx.deleteFrom('mailedLinks').where('userId', '=', userId).where('purpose', '=', 'reset').execute();
}

async function storePassword(tx: Database, userId: string, password: string, at: string): Promise<void> {
  await tx
    .insertInto('credentials')
    .values({
      id: newId(),
      userId,
      providerId: 'credential',
      accountId: userId,
      password,
      createdAt: at,
      updatedAt: at,
    })
    .onConflict((conflict) =>
      conflict.columns(['providerId', 'accountId']).doUpdateSet({ password, updatedAt: at }),
    )
    .execute();
}
