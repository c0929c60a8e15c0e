import type { Clock } from './clock.ts';
import type { Database } from './database/tables.ts';
import type { RateLimiter } from './http/rate-limits.ts';
import type { Traffic } from './http/traffic.ts';
import type { Languages } from './languages/languages.ts';
import type { Log } from './log.ts';
import type { PageCache } from './pages/page-cache.ts';
import type { Recall } from './pages/recent-reads.ts';
import type { SharedClears } from './pages/shared-clears.ts';
import type { Settings } from './settings.ts';

/** What every feature may be handed. */
export interface Platform {
  settings: Settings;
  secret: string;
  clock: Clock;
  log: Log;
  db: Database;
  /** `languages.of(tag)` gives a language's messages. */
  languages: Languages;
  pageCache: PageCache;
  recall: Recall;
  sharedClears: Pick<SharedClears, 'listen' | 'catchUp'>;
  rateLimiter: RateLimiter;
  traffic: Traffic;
  close: () => Promise<void>;
}
