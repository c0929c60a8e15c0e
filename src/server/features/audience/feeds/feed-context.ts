import type { Database } from '#server/platform/database/tables.ts';
import type { Reading } from '#server/platform/http/handlers.ts';

/** All that a feed or sitemap is made from. It holds nothing of the request, so it cannot depend on who asks. */
export interface FeedContext extends Omit<Reading, 'viewer'> {
  db: Database;
  publicUrl: string;
}
