import type { Page } from '#contract/call.ts';
import type { ListedOffer } from '#contract/calls/offers.ts';
import type { Paging } from '#contract/fields.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { calendarDay } from '#server/platform/clock.ts';
import { readPage } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { type OfferRow, usesOf } from './offer-uses.ts';

export async function listOffers(db: Database, paging: Paging, now: Date): Promise<Page<ListedOffer>> {
  const today = await todayOf(db, now);
  const newest = db.selectFrom('offers').selectAll().orderBy('createdAt', 'desc').orderBy('id', 'desc');
  const { items: offers, total } = await readPage(newest, paging);
  const items = [];
  for (const offer of offers) {
    const { made, held } = await usesOf(db, offer);
    items.push({ ...offer, _id: offer.id, state: stateOf(offer, made, today), uses: made, heldUses: held });
  }
  return { items, total };
}

export function stateOf(offer: OfferRow, uses: number, today: string): ListedOffer['state'] {
  if (offer.withdrawnAt) return 'withdrawn';
  if (offer.lastDay && offer.lastDay < today) return 'ended';
  return uses >= (offer.mostUses ?? Infinity) ? 'spent' : 'live';
}

/** A withdrawn offer leaves its code to the next, so the one that stands comes first. */
export async function findOffer(db: Database, code: string): Promise<OfferRow | undefined> {
  const offers = await db.selectFrom('offers').selectAll().where('code', '=', code).execute();
  return offers.find(({ withdrawnAt }) => !withdrawnAt) ?? offers[0];
}

/** A paper without a running offer shows no field for a code. */
export async function takesCodes(db: Database, now: Date): Promise<boolean> {
  const today = await todayOf(db, now);
  const running = db
    .selectFrom('offers')
    .select('id')
    .where('withdrawnAt', 'is', null)
    .where((eb) => eb('lastDay', 'is', null).or('lastDay', '>=', today));
  return (await running.limit(1).executeTakeFirst()) !== undefined;
}

export async function todayOf(db: Database, now: Date): Promise<string> {
  return calendarDay(now, (await readSettings(db)).timeZone);
}
