import { day, instantAfter } from '#server/platform/clock.ts';
import { countRows } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { readFact, storeFact } from '#server/platform/installation.ts';

// In any 30 days Stripe allows 500 reads for each sale, and at least 10,000.
const days = 30;
const readsForSale = 500;
const leastReads = 10_000;
/** The rest is left for the search for reversals, and for readers who are paying. */
const shareOfChecks = 0.45;
const spentFact = 'gateway-reads-spent';

interface ReadAllowance {
  isSpent: () => boolean;
  spend: (reads: number) => Promise<void>;
}

/** What the checks of undecided payments may still ask of the gateway on this day. */
export async function todaysAllowance(db: Database, now: Date): Promise<ReadAllowance> {
  const since = instantAfter(now, -days * day);
  const sales = await countRows(
    db.selectFrom('payments').where('settledAt', '>', since).where('amount', '>', 0),
  );
  const most = (Math.max(sales * readsForSale, leastReads) * shareOfChecks) / days;
  const today = now.toISOString().slice(0, 10);
  const [countedOn, counted] = (await readFact(db, spentFact))?.split(' ') ?? [];
  let spent = countedOn === today ? Number(counted) : 0;
  return {
    isSpent: () => spent >= most,
    spend(reads) {
      spent += reads;
      return storeFact(db, spentFact, `${today} ${spent}`);
    },
  };
}
