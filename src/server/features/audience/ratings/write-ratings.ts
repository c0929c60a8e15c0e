import type { Rating } from '#contract/calls/ratings.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { conflict, notFound } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import { newId } from '#server/platform/ids.ts';
import { thePaper } from './read-ratings.ts';

export interface GivenRating {
  userId: string;
  subject: string;
  rating: number;
  title?: string;
  text: string;
}

/**
 * A changed opinion waits for a moderator again, so that approval cannot be borrowed for other words.
 * The same one sent again changes nothing.
 */
export function giveRating(db: Database, given: GivenRating, now: Date): Promise<string> {
  const { userId, subject, rating, title = '', text } = given;
  const words = {
    halfStars: rating * 2,
    title,
    text,
    status: 'pending',
    updatedAt: now.toISOString(),
  } as const;
  return inTransaction(db, async (tx) => {
    await tx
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
    const { id } = await tx
      .selectFrom('opinions')
      .select('id')
      .where('userId', '=', userId)
      .where('subject', '=', subject)
      .executeTakeFirstOrThrow();
    await record(tx, { actorId: userId, at: now }, 'opinion.given', id, { about: subject });
    return id;
  });
}

interface Verdict {
  status: Rating['status'];
  version?: number;
}

export function moderateRating(db: Database, id: string, verdict: Verdict, act: Act): Promise<void> {
  return inTransaction(db, (tx) => setRatingStatus(tx, id, verdict, act));
}

export async function setRatingStatus(
  tx: Database,
  id: string,
  { status, version }: Verdict,
  act: Act,
): Promise<void> {
  const update = tx.updateTable('opinions').set({ status }).where('id', '=', id);
  const opinion = await update.returning(['subject', 'version']).executeTakeFirst();
  if (!opinion) throw notFound('opinion');
  if (version !== undefined && version !== opinion.version) {
    throw conflict(t('The reader has changed this since you read it.'), 'stale-version');
  }
  await record(tx, act, `opinion.${status}`, id, { about: opinion.subject });
}

export function deleteRating(db: Database, id: string, account: Account, act: Act): Promise<void> {
  return inTransaction(db, async (tx) => {
    const any = tx.deleteFrom('opinions').where('id', '=', id);
    const allowed = can(account, 'ratings.moderate') ? any : any.where('userId', '=', account.id);
    const opinion = await allowed.returning('subject').executeTakeFirst();
    if (!opinion) throw notFound('opinion');
    await record(tx, act, 'opinion.deleted', id, { about: opinion.subject });
  });
}
