import { t } from '#contract/messages.ts';
import { addMembers, membersAmong } from '#server/features/audience/lists/join.ts';
import { leaveLists } from '#server/features/audience/lists/leave.ts';
import { leaversAmong } from '#server/features/audience/lists/leavers.ts';
import { listForImports } from '#server/features/audience/lists/read-lists.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Reader } from './items.ts';
import { digestOf, plainEntry, readEntries, replaceEntry } from './journal.ts';
import type { Run } from './run.ts';

type Write = (tx: Database) => Promise<unknown>;

/** Its entry says "true" or "false": what the last import said of the address. */
export function consentKey(email: string): string {
  return digestOf('consent', email);
}

/** Consent counts once, and whoever has left here is put back by no file. */
export async function planConsent(
  run: Run,
  email: string,
  { place, wantsDigest: wants }: Reader,
): Promise<Write[]> {
  if (wants === undefined) return [];
  const key = consentKey(email);
  const earlier = (await readEntries(run.db, [key])).get(key)?.fingerprint;
  if (earlier === String(wants)) return [];
  const note: Write = (tx) => replaceEntry(tx, plainEntry(key, '', String(wants)));
  if (wants) return [note, ...(await planJoining(run, email, place))];
  return earlier === undefined ? [note] : [note, ...(await planWithdrawal(run, email))];
}

async function planJoining({ db, tally, act }: Run, email: string, place: string): Promise<Write[]> {
  const list = await listForImports(db);
  if ((await membersAmong(db, [email], list)).size > 0) return [];
  if ((await leaversAmong(db, [email], list.id)).size > 0) {
    tally.count('skipped', 'subscribers');
    tally.warn(place, t('This reader has unsubscribed here, and is not signed up again.'));
    return [];
  }
  tally.count('created', 'subscribers');
  return [(tx) => addMembers(tx, list.id, [{ email, confirmedAt: act.at.toISOString(), source: 'import' }])];
}

/** A no on the old site undoes what an import gave, and nothing that the reader chose here. */
async function planWithdrawal({ db, tally, act }: Run, email: string): Promise<Write[]> {
  const imported = await db
    .selectFrom('subscribers')
    .innerJoin('listMembers', 'subscriberId', 'subscribers.id')
    .select(['id', 'email', 'listId'])
    .where('email', '=', email)
    .where('source', 'in', ['import', 'earlier'])
    .execute();
  const [subscriber] = imported;
  if (!subscriber) return [];
  tally.count('updated', 'subscribers');
  return [
    (tx) =>
      leaveLists(
        tx,
        subscriber,
        imported.map(({ listId }) => listId),
        act,
      ),
  ];
}
