import { sponsorPlaces } from '#contract/sponsors.ts';
import { addSponsor } from '#server/features/billing/sponsors/edit-sponsors.ts';
import type { Act } from '#server/platform/act.ts';
import { addDays } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Pictures } from './pictures.ts';

/** One that has ended, and one that runs for as long as the demo is kept. */
export async function fillSponsors(db: Database, pictures: Pictures, act: Act): Promise<void> {
  const firstDay = act.at.toISOString().slice(0, 10);
  const samples = [
    {
      name: 'Harbour Bakery (sample sponsor)',
      image: pictures.bakery,
      firstDay: addDays(firstDay, -15),
      lastDay: addDays(firstDay, -2),
      counts: { views: 4210, clicks: 38 },
    },
    {
      name: 'Quayside Chandlery (sample sponsor)',
      image: pictures.sponsor,
      firstDay: addDays(firstDay, -1),
      lastDay: null,
      counts: { views: 9640, clicks: 112 },
    },
  ];
  for (const { counts, ...sample } of samples) {
    const form = { ...sample, url: 'https://example.com/', places: [...sponsorPlaces] };
    const { insertedId } = await addSponsor(db, form, act);
    await db.updateTable('sponsors').set(counts).where('id', '=', insertedId).execute();
  }
}
