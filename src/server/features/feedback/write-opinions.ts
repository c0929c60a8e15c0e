import { type Act, audit } from '#server/platform/audit.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { conflict, notFound } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import { newId } from '#server/platform/ids.ts';
import { thePaper } from './read-opinions.ts';

export interface GivenOpinion {
  userId: string;
  subject: string;
  rating: number;
  title?: string;
  text: string;
}

/**
 * A changed opinion waits for an admin again, so that approval cannot be borrowed for other words.
 * The same one sent again changes nothing.
 */
export async function giveOpinion(db: Database, given: GivenOpinion, now: Date): Promise<string> {
  const { userId, subject, rating, title = '', text } = given;
  const words = {
    halfStars: rating * 2,
    title,
    text,
    status: 'pending',
    updatedAt: now.toISOString(),
  } as const;
  await db
    .insertInto('opinions')
    .values({
      id: newId(),
      userId,
      subject,
      articleId: subject === thePaper ? null : subject,
      version: 1,
      ...words,
    })
    .onConflict((earlier) =>
      earlier
        .columns(['userId', 'subject'])
        .doUpdateSet((eb) => ({ ...words, version: eb('opinions.version', '+', 1) }))
        .where((eb) =>
          eb.or([
            eb('opinions.halfStars', '!=', words.halfStars),
            eb('opinions.title', '!=', title),
            eb('opinions.text', '!=', text),
          ]),
        ),
    )
    .execute();
  const { id } = await db
    .selectFrom('opinions')
    .select('id')
    .where('userId', '=', userId)
    .where('subject', '=', subject)
    .executeTakeFirstOrThrow();
  return id;
}

/** Gives the opinion's subject. */
export function moderateOpinion(
  db: Database,
  id: string,
  { status, version }: { status: 'approved' | 'hidden'; version?: number },
  act: Act,
): Promise<string> {
  return db.transaction().execute(async (tx) => {
    const update = tx.updateTable('opinions').set({ status }).where('id', '=', id);
    const opinion = await update.returning(['subject', 'version']).executeTakeFirst();
    if (!opinion) throw notFound('feedback or review');
    if (version !== undefined && version !== opinion.version) {
      throw conflict('The reader has changed this since you read it.', 'stale-version');
    }
    await audit(tx, act, `opinion.${status}`, id);
    return opinion.subject;
  });
}

/** Gives the opinion's subject. */
export function deleteOpinion(db: Database, id: string, account: Account, act: Act): Promise<string> {
  return db.transaction().execute(async (tx) => {
    const any = tx.deleteFrom('opinions').where('id', '=', id);
    const allowed = account.isAdmin ? any : any.where('userId', '=', account.id);
    const opinion = await allowed.returning('subject').executeTakeFirst();
    if (!opinion) throw notFound('feedback or review');
    await audit(tx, act, 'opinion.deleted', id);
    return opinion.subject;
  });
}
