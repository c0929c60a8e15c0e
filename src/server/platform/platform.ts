import type { Clock } from './clock.ts';
import { keptSecret, prepareDataFolder } from './data-folder.ts';
import { openDatabase } from './database/open-database.ts';
import type { Database } from './database/tables.ts';
import { createRateLimiter, type RateLimiter } from './http/rate-limits.ts';
import type { Log } from './log.ts';
import { createPageCache, type PageCache } from './pages/page-cache.ts';
import type { Settings } from './settings.ts';

/** What every feature may be handed. */
export interface Platform {
  settings: Settings;
  secret: string;
  clock: Clock;
  log: Log;
  db: Database;
  pageCache: PageCache;
  rateLimiter: RateLimiter;
}

/** Opens the data folder and the migrated database. Close with `db.destroy()`. */
export async function openPlatform(settings: Settings, clock: Clock, log: Log): Promise<Platform> {
  await prepareDataFolder(settings.dataFolder);
  const db = await openDatabase(settings, log);
  const secret = settings.secret ?? (await keptSecret(settings.dataFolder));
  const rateLimiter = createRateLimiter(db, clock, secret, settings.rateLimits);
  return { settings, secret, clock, log, db, rateLimiter, pageCache: createPageCache(clock) };
}
