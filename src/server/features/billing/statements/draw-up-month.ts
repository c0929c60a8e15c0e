import { sql } from 'kysely';
import type { Division } from '#contract/calls/statements.ts';
import type { Money } from '#contract/money.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { fillPools, type Pooled } from './fill-pools.ts';
import { readsByByline } from './reads-by-byline.ts';
import type { OpenMonth } from './revenue-share.ts';
import { shareOut } from './share-out.ts';

type Owed = Pick<Tables['statements'], 'publisherId' | 'publisherName' | 'authorId' | 'guestId'>;

/** What one publisher, author or guest is owed for a month. */
export interface Account extends Owed {
  reads: number;
  shares: Money[];
  fees: Tables['storyFees'][];
}

/** The open month as it stands. The admin's preview and the closing both come from here. */
export async function drawUpMonth(
  db: Database,
  open: OpenMonth,
): Promise<{ division: Division; accounts: Account[]; pooled: Pooled[] }> {
  const { month, percent, among } = open;
  const { pools, pooled } = await fillPools(db, open);
  const read = await readsByPayee(db, open);
  const accounts = read.map(({ weight, ...payee }): Account => ({ ...payee, shares: [], fees: [] }));
  const weights = read.map(({ weight }) => weight);

  for (const pool of pools) {
    const { amount, currency } = pool;
    if (amount <= 0 || accounts.length === 0) pool.carriedForward = amount;
    else
      for (const [index, part] of shareOut(amount, weights).entries())
        if (part > 0) accounts[index]?.shares.push({ amount: part, currency });
  }
  await addFees(db, accounts);

  const reads = read.reduce((sum, payee) => sum + payee.reads, 0);
  return {
    division: { month, closedAt: null, percent, among, reads, pools },
    accounts: accounts.filter(({ shares, fees }) => shares.length + fees.length > 0),
    pooled,
  };
}

/** Reads of a publisher or author who is gone are left out, since nobody could be paid for them. */
async function readsByPayee(
  db: Database,
  { month, among }: OpenMonth,
): Promise<(Owed & { reads: number; weight: number })[]> {
  if (among === 'authors')
    return (await readsByByline(db, month)).map((row) => ({
      ...row,
      publisherId: null,
      publisherName: null,
    }));
  const rows = await db
    .selectFrom('paidReads')
    .select(sql<number>`sum(reads)`.as('reads'))
    .where('month', '=', month)
    .orderBy('reads', 'desc')
    .innerJoin('publishers', 'publishers.id', 'publisherId')
    .select(['publisherId', 'name as publisherName'])
    .groupBy(['publisherId', 'name'])
    .orderBy('publisherId')
    .execute();
  return rows.map((row) => ({ ...row, authorId: null, guestId: null, weight: row.reads }));
}

async function addFees(db: Database, accounts: Account[]): Promise<void> {
  const waiting = db.selectFrom('storyFees').selectAll().where('statementId', 'is', null);
  for (const fee of await waiting.orderBy('id').execute()) {
    const { publisherId, publisherName, authorId, guestId } = fee;
    // Two closed accounts have the same empty id, and are not the same person.
    const account = owedId(fee) && accounts.find((each) => owedId(each) === owedId(fee));
    if (account) account.fees.push(fee);
    else accounts.push({ publisherId, publisherName, authorId, guestId, reads: 0, shares: [], fees: [fee] });
  }
}

/** Null once the author has left. */
export function owedId({ publisherId, authorId, guestId }: Omit<Owed, 'publisherName'>): string | null {
  return publisherId ?? authorId ?? guestId;
}
