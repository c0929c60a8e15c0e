import { addOffer } from '#server/features/billing/offers/edit-offers.ts';
import { editSupportSettings } from '#server/features/billing/support/support-settings.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';

/** Codes to try at the checkout, and a paper that asks for support. */
export async function fillOffers(db: Database, act: Act): Promise<void> {
  const offers = [
    { code: 'SAMPLE-STUDENT', percentOff: 50, duration: 'forever', domain: 'example.edu' },
    { code: 'SAMPLE-TRIAL', trialDays: 14, duration: 'once', plan: 'monthly' },
    { code: 'SAMPLE', percentOff: 25, duration: 'months', months: 3, mostUses: 100 },
  ] as const;
  for (const offer of offers) await addOffer(db, offer, act);
  await editSupportSettings(db, { isOn: true, appeal: '', prices: [3, 5, 10, 25] }, act);
}
