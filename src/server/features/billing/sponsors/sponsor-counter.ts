import { second } from '#server/platform/clock.ts';
import type { Platform } from '#server/platform/platform.ts';

type Counts = Record<'views' | 'clicks', number>;

export interface SponsorCounter {
  count: (id: string, what: keyof Counts) => void;
  flush: () => Promise<void>;
}

/** Gathers for a second, so that a sponsor costs one write a second however many see it. */
export function createSponsorCounter({ db, log }: Platform): SponsorCounter {
  const unwritten = new Map<string, Counts>();
  let timer: NodeJS.Timeout | undefined;
  let writing = Promise.resolve();

  async function write(): Promise<void> {
    for (const [id, counts] of new Map(unwritten)) {
      const { views, clicks } = counts;
      await db
        .updateTable('sponsors')
        .set((eb) => ({ views: eb('views', '+', views), clicks: eb('clicks', '+', clicks) }))
        .where('id', '=', id)
        .execute();
      // More may have been counted meanwhile.
      counts.views -= views;
      counts.clicks -= clicks;
      if (counts.views + counts.clicks === 0) unwritten.delete(id);
    }
  }

  function flushIn(ms: number): void {
    timer ??= setTimeout(() => void flush(), ms).unref();
  }

  function flush(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    writing = writing.then(write).catch((error: unknown) => {
      log.warn({ err: error }, 'Sponsors’ counts wait to be written');
      flushIn(30 * second);
    });
    return writing;
  }

  return {
    count(id, what) {
      const counts = unwritten.get(id) ?? { views: 0, clicks: 0 };
      counts[what]++;
      unwritten.set(id, counts);
      flushIn(second);
    },
    flush,
  };
}
