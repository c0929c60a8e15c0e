import type { Page } from '#contract/call.ts';
import type { Payee } from '#contract/calls/statements.ts';
import type { Paging } from '#contract/fields.ts';
import { t } from '#contract/messages.ts';
import { readPublisher } from '#server/features/newsroom/publishers/publishers.ts';
import { findUserByEmail } from '#server/features/people/accounts/users.ts';
import type { Act } from '#server/platform/act.ts';
import { mapPage, readPage } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { invalidField } from '#server/platform/http/problem.ts';

export async function listPayees(db: Database, paging: Paging): Promise<Page<Payee>> {
  const publishers = db
    .selectFrom('publishers')
    .leftJoin('payees', 'publisherId', 'publishers.id')
    .leftJoin('users', 'users.id', 'userId')
    .select([
      'publishers.id as _id',
      'publishers.name as publisherName',
      'users.name',
      'email',
      'emailVerified',
    ])
    .orderBy('publishers.foldedName');
  return mapPage(await readPage(publishers, paging), ({ name, email, emailVerified, ...publisher }) => ({
    ...publisher,
    account: name === null || email === null ? null : { name, email, isVerified: emailVerified === 1 },
  }));
}

export function namePayee(db: Database, publisherId: string, email: string, act: Act): Promise<boolean> {
  return inTransaction(db, async (tx) => {
    await readPublisher(tx, publisherId);
    const user = await findUserByEmail(tx, email);
    if (!user) throw invalidField('email', t('No account has this address. Ask them to sign up first'));
    const named = await tx
      .insertInto('payees')
      .values({ publisherId, userId: user.id })
      .onConflict((known) =>
        known.column('publisherId').doUpdateSet({ userId: user.id }).where('payees.userId', '!=', user.id),
      )
      .returning('userId')
      .executeTakeFirst();
    if (named) await record(tx, act, 'payee.named', publisherId);
    return named !== undefined;
  });
}

export function removePayee(db: Database, publisherId: string, act: Act): Promise<boolean> {
  return inTransaction(db, async (tx) => {
    await readPublisher(tx, publisherId);
    const removal = tx.deleteFrom('payees').where('publisherId', '=', publisherId).returning('userId');
    const removed = await removal.executeTakeFirst();
    if (removed) await record(tx, act, 'payee.removed', publisherId);
    return removed !== undefined;
  });
}
