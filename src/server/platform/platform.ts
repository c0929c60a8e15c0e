import type { Clock } from './clock.ts';
import { keptSecret, prepareDataFolder } from './data-folder.ts';
import { openDatabase } from './database/open-database.ts';
import type { Database } from './database/tables.ts';
import { createRateLimiter, type RateLimiter } from './http/rate-limits.ts';
import { createTraffic, type Traffic } from './http/traffic.ts';
import type { Log } from './log.ts';
import { createPageCache, type PageCache } from './pages/page-cache.ts';
import { type Recall, recentReads } from './pages/recent-reads.ts';
import { shareClears, type SharedClears } from './pages/shared-clears.ts';
import type { Settings } from './settings.ts';

/** What every feature may be handed. */
export interface Platform {
  settings: Settings;
  secret: string;
  clock: Clock;
  log: Log;
  db: Database;
  pageCache: PageCache;
  recall: Recall;
  sharedClears: SharedClears;
  rateLimiter: RateLimiter;
  traffic: Traffic;
  close: () => Promise<void>;
}

/** Opens the data folder and the migrated database. */
export async function openPlatform(settings: Settings, clock: Clock, log: Log): Promise<Platform> {
  await prepareDataFolder(settings.dataFolder);
  const db = await openDatabase(settings, log);
  const secret = settings.secret ?? (await keptSecret(settings.dataFolder));
  return platformOn(db, settings, secret, clock, log);
}

export function platformOn(
  db: Database,
  settings: Settings,
  secret: string,
  clock: Clock,
  log: Log,
): Platform {
  const rateLimiter = createRateLimiter(db, clock, secret, settings.rateLimits);
  const sharedClears = shareClears(db, log);
  const pageCache = createPageCache(clock, sharedClears.tell);
  return {
    settings,
    secret,
    clock,
    log,
    db,
    rateLimiter,
    sharedClears,
    pageCache,
    recall: recentReads(pageCache, clock),
    traffic: createTraffic(clock),
    async close() {
      await sharedClears.stop();
      await db.destroy();
    },
  };
}
