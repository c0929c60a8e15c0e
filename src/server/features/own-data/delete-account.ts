import { hasAdmin, lockAdmins } from '#server/features/accounts/roles.ts';
import { givePicturesUp } from '#server/features/pictures/clean-up.ts';
import { forgetInReport } from '#server/features/transfers/upload-state.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { conflict } from '#server/platform/http/problem.ts';
import { signInNeeded } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';
import { forgetMail, type Person } from './forget-mail.ts';
import { giveUpArticles } from './give-up-articles.ts';

/** Whatever has a foreign key to `users` follows by itself. The steps here are for what has none. */
export async function deleteAccount({ db }: Platform, id: string, now: Date): Promise<void> {
  await inTransaction(db, async (tx) => {
    // A settlement locks its payment and then the reader, so the same order here cannot deadlock with it.
    await tx.updateTable('payments').set({ userId: null }).where('userId', '=', id).execute();
    const person = await stepDown(tx, id);
    await forgetMail(tx, person);
    await forgetInReport(tx, person);
    await giveUpArticles(tx, id, now);
    await tx.deleteFrom('slugs').where('kind', '=', 'users').where('ownerId', '=', id).execute();
    await givePicturesUp(tx, person, now);
    await record(tx, { actorId: id, at: now }, 'user.deleted', id);
    await forgetInTrail(tx, id);
    await tx.deleteFrom('users').where('id', '=', id).execute();
  });
}

async function stepDown(tx: Database, id: string): Promise<Person & { image: string | null }> {
  const admins = await lockAdmins(tx);
  const person = await tx
    .updateTable('users')
    .set({ role: 'reader' })
    .where('id', '=', id)
    .returning(['id', 'name', 'email', 'emailVerified', 'image'])
    .executeTakeFirstOrThrow(signInNeeded);
  if (admins.includes(id) && !(await hasAdmin(tx))) {
    throw conflict('The last admin cannot delete their account; make another admin first.');
  }
  return person;
}

async function forgetInTrail(tx: Database, id: string): Promise<void> {
  await tx.updateTable('audit').set({ actorHasLeft: 1 }).where('actorId', '=', id).execute();
  await tx
    .updateTable('audit')
    .set({ detail: '' })
    .where('subjectId', '=', id)
    .where('action', 'like', 'user.%')
    .execute();
}
