import { t } from '#contract/messages.ts';
import { greatestLength } from '#contract/pass-length.ts';
import { passUpTo } from '#server/features/billing/passes/pass-queue.ts';
import { day, instantAfter } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { holderOf } from './address-holder.ts';
import type { Reader } from './items.ts';
import { digestOf, plainEntry, readEntries, replaceEntry } from './journal.ts';
import type { Run } from './run.ts';

type Write = (tx: Database) => Promise<unknown>;
type Account = { id: string; email: string };

/** Sorts after any instant. */
const noEnd = '9999';

/**
 * Plans what a reader keeps of their paid access, in a new account or an old one. An address may come
 * several times, since Substack names its customers in a second file.
 */
export function accessPlanner({
  db,
  tally,
  act,
}: Run): (reader: Reader, account: Account) => Promise<Write[]> {
  const now = act.at.toISOString();
  const latestEnd = instantAfter(now, greatestLength * day);
  const plannedEnds = new Map<string, string>();
  const plannedCustomers = new Map<string, string | undefined>();

  /** Each end counts once, so the same file does not give back a pass that was withdrawn here. */
  async function planPass({ accessUntil, place }: Reader, { id, email }: Account): Promise<Write[]> {
    if (!accessUntil) return [];
    const isEndless = accessUntil === 'endless' || accessUntil > new Date(latestEnd);
    const stated = isEndless ? noEnd : accessUntil.toISOString();
    const key = digestOf('pass', email);
    const earlier = plannedEnds.get(id) ?? (await readEntries(db, [key])).get(key)?.fingerprint ?? '';
    if (stated <= now || stated <= earlier) return [];

    if ((await holderOf(db, email))?.isProven === false) {
      tally.warn(
        place,
        t(
          'An account with this address has not verified it, and gets no pass. Import the file again once it has.',
        ),
      );
      return [];
    }

    const endsAt = isEndless ? latestEnd : stated;
    const user = await db.selectFrom('users').select('passEndsAt').where('id', '=', id).executeTakeFirst();
    if ((user?.passEndsAt ?? '') >= endsAt) return [];
    if (!plannedEnds.has(id)) tally.count('created', 'passes');
    plannedEnds.set(id, stated);
    return [(tx) => passUpTo(tx, id, endsAt, act.at), (tx) => replaceEntry(tx, plainEntry(key, '', stated))];
  }

  async function planPayer(
    { payer, place, email: spelled }: Reader,
    { id, email }: Account,
  ): Promise<Write[]> {
    if (!payer) return [];
    const { customerId } = payer;
    const isFirst = !plannedCustomers.has(id);
    const planned = plannedCustomers.get(id);
    if (planned && customerId && planned !== customerId)
      tally.warn(place, t('An earlier row names another Stripe customer for this address, which is kept.'));
    if (!isFirst && (planned || !customerId)) return [];
    plannedCustomers.set(id, customerId);

    const payers = db.selectFrom('importedPayers').select('customerId');
    const stored = await payers.where('userId', '=', id).executeTakeFirst();
    if (stored && (!customerId || stored.customerId === customerId)) return [];
    if (stored || isFirst) tally.count(stored ? 'updated' : 'created', 'payers');
    const facts = {
      email: spelled,
      customerId: customerId ?? null,
      isFromSubstack: payer.isFromSubstack ? 1 : 0,
      isOwnAccount: (await holderOf(db, email))?.isProven === false ? 0 : 1,
      finding: null,
    } as const;
    return [
      (tx) =>
        tx
          .insertInto('importedPayers')
          .values({ userId: id, ...facts })
          .onConflict((conflict) => conflict.column('userId').doUpdateSet(facts))
          .execute(),
    ];
  }

  return async (reader, account) => [
    ...(await planPass(reader, account)),
    ...(await planPayer(reader, account)),
  ];
}
