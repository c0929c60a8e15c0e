import { t } from '#contract/messages.ts';
import { parsePictureAddress } from '#contract/picture-address.ts';
import type { Records } from '#server/features/operations/export/records.ts';
import { BadItem } from '../run.ts';
import { type Arrival, exists, flag, isRepeated, type Plan } from './arrival.ts';

/** An address that has a redirect here keeps it. */
export async function planOwnRedirect(
  { id, from: path, to: target, isPermanent }: Records['ownRedirects'],
  arrival: Arrival,
): Promise<Plan | undefined> {
  const same = arrival.db
    .selectFrom('redirects')
    .select('id')
    .where((eb) => eb.or({ id, path }));
  if (isRepeated(arrival, id, path) || (await exists(same))) return undefined;
  const row = { id, path, target, isPermanent: flag(isPermanent) };
  return { once: id, write: (tx) => tx.insertInto('redirects').values(row).execute() };
}

export async function planSponsor(sponsor: Records['sponsors'], arrival: Arrival): Promise<Plan | undefined> {
  const { id, image } = sponsor;
  const same = arrival.db.selectFrom('sponsors').select('id').where('id', '=', id);
  if (isRepeated(arrival, id) || (await exists(same))) return undefined;
  if (parsePictureAddress(image) && !arrival.pictures.has(image))
    throw new BadItem(t('its picture {address} did not come in', { address: image }));
  const row = { ...sponsor, places: JSON.stringify(sponsor.places) };
  return { once: id, write: (tx) => tx.insertInto('sponsors').values(row).execute() };
}
