import { readSettings } from '#server/features/base/site/site-settings.ts';
import { calendarDay, minute, second } from '#server/platform/clock.ts';
import { inTransaction } from '#server/platform/events.ts';
import type { Platform } from '#server/platform/platform.ts';
import { claimPassReads } from './claim-pass-reads.ts';
import { countPayers } from './paid-reads.ts';
import { otherSites } from './referrers.ts';
import { byArticle, storeViews, type Tally } from './store-views.ts';

export interface View {
  articleId: string;
  /** What a view of a premium article also counts as. `passRead` stands for reader and article together. */
  also?: 'paywallViews' | { passRead: string; readerId: string };
  referrer?: string;
}

export interface ViewCounter {
  count: (view: View, at: Date) => void;
  /** Views of an article that have been counted and not yet written. */
  unwritten: (articleId: string) => number;
  /** Hears the total of each article whose views have just been written. */
  onWritten: (listener: (articleId: string, views: number) => void) => void;
  flush: () => Promise<void>;
}

/** `readers` has the key of each pass read, with its reader. */
type Gathered = Omit<Tally, 'day' | 'passReads' | 'paidReads'> & {
  quarter: number;
  at: Date;
  readers: Map<string, string>;
};

/** Every time zone's day begins on a quarter of an hour, so counting need not know the zone. */
const quarterMs = 15 * minute;
const mostReferrersGathered = 1_000;

/** Gathers views for a second, so that a story that takes off costs one write a second. */
export function createViewCounter({ db, log }: Platform): ViewCounter {
  const gathered = new Map<string, Gathered>();
  const unwritten = new Map<string, number>();
  const listeners: Parameters<ViewCounter['onWritten']>[0][] = [];
  /** Taken out of `gathered` for writing. A failed write leaves them here for the next. */
  let batch: Gathered[] = [];
  let timer: NodeJS.Timeout | undefined;
  let isFailing = false;
  let writing = Promise.resolve();

  function tallyOf(articleId: string, at: Date): Gathered {
    const quarter = Math.floor(at.getTime() / quarterMs);
    const key = `${quarter} ${articleId}`;
    let tally = gathered.get(key);
    if (!tally) {
      tally = {
        articleId,
        quarter,
        at,
        views: 0,
        paywallViews: 0,
        readers: new Map(),
        referrers: new Map(),
      };
      gathered.set(key, tally);
    }
    return tally;
  }

  async function writeBatch(): Promise<void> {
    if (batch.length === 0) return;
    const { timeZone } = await readSettings(db);
    const totals = await inTransaction(db, async (tx) => {
      const tallies: Tally[] = [];
      // In one order, so that two processes never wait for each other.
      for (const { quarter, at, readers, ...counts } of batch.toSorted(byArticle)) {
        const claimed = await claimPassReads(tx, [...readers.keys()].sort(), at);
        const paidReads = await countPayers(
          tx,
          claimed.flatMap((key) => readers.get(key) ?? []),
          at,
        );
        const day = calendarDay(new Date(quarter * quarterMs), timeZone);
        tallies.push({ ...counts, passReads: claimed.length, paidReads, day });
      }
      return storeViews(tx, tallies);
    });
    for (const { articleId, views } of batch) {
      const left = (unwritten.get(articleId) ?? 0) - views;
      if (left > 0) unwritten.set(articleId, left);
      else unwritten.delete(articleId);
    }
    batch = [];
    for (const [articleId, views] of totals) for (const listener of listeners) listener(articleId, views);
  }

  async function write(): Promise<void> {
    await writeBatch();
    batch = [...gathered.values()];
    gathered.clear();
    await writeBatch();
    isFailing = false;
  }

  function tryAgainSoon(error: unknown): void {
    if (!isFailing) log.warn({ err: error }, 'Views wait to be written');
    isFailing = true;
    timer ??= setTimeout(() => void flush(), second).unref();
  }

  function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    writing = writing.then(write).catch(tryAgainSoon);
    return writing;
  }

  return {
    count({ articleId, also, referrer }, at) {
      const tally = tallyOf(articleId, at);
      tally.views++;
      if (also === 'paywallViews') tally.paywallViews++;
      else if (also) tally.readers.set(also.passRead, also.readerId);
      if (referrer !== undefined) {
        const { referrers } = tally;
        const host =
          referrers.has(referrer) || referrers.size < mostReferrersGathered ? referrer : otherSites;
        referrers.set(host, (referrers.get(host) ?? 0) + 1);
      }
      unwritten.set(articleId, (unwritten.get(articleId) ?? 0) + 1);
      timer ??= setTimeout(() => void flush(), second);
    },
    unwritten: (articleId) => unwritten.get(articleId) ?? 0,
    onWritten: (listener) => void listeners.push(listener),
    flush,
  };
}
