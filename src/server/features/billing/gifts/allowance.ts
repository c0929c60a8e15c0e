import type { Allowance } from '#contract/calls/gifts.ts';
import { giftsPerMonth } from '#contract/gifts.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { monthAround } from '#server/platform/clock.ts';
import { countRows } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';

/** Every link made in the site's calendar month counts, whatever has become of it. */
export async function allowanceOf(db: Database, giverId: string, now: Date): Promise<Allowance> {
  const { timeZone } = await readSettings(db);
  const { startsAt, endsAt } = monthAround(now, timeZone);
  const given = await countRows(
    db.selectFrom('gifts').where('giverId', '=', giverId).where('createdAt', '>=', startsAt),
  );
  return {
    limit: giftsPerMonth,
    left: Math.max(0, giftsPerMonth - given),
    renewsAt: endsAt,
  };
}
