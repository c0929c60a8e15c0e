import { networkFault } from '#server/features/billing/institutions/networks.ts';
import type { Records } from '#server/features/operations/export/records.ts';
import { BadItem } from '../run.ts';
import { type Arrival, exists, isRepeated, type Plan, requiredId } from './arrival.ts';

/** It keeps its id, so a library's link works on the new site too. */
export async function planInstitution(
  institution: Records['institutions'],
  arrival: Arrival,
): Promise<Plan | undefined> {
  const { id, domain, networks } = institution;
  const fault = networks.map(networkFault).find(Boolean);
  if (fault) throw new BadItem(fault);
  const same = arrival.db
    .selectFrom('institutions')
    .select('id')
    .where((eb) => eb.or({ id, domain }));
  if (isRepeated(arrival, id, `@${domain || id}`) || (await exists(same))) return undefined;
  const row = { ...institution, domain: domain || null, networks: networks.join('\n') };
  return { once: id, write: (tx) => tx.insertInto('institutions').values(row).execute() };
}

export async function planSeat(seat: Records['seats'], arrival: Arrival): Promise<Plan | undefined> {
  const { id, since } = seat;
  const userId = requiredId(arrival, 'users', seat.userId);
  const subscriptionId = requiredId(arrival, 'subscriptions', seat.subscriptionId);
  const same = arrival.db
    .selectFrom('seats')
    .select('id')
    .where((eb) => eb.or([eb('id', '=', id), eb.and({ userId, subscriptionId })]));
  if (isRepeated(arrival, id, `${userId} ${subscriptionId}`) || (await exists(same))) return undefined;
  const row = { id, subscriptionId, userId, since };
  return { once: id, write: (tx) => tx.insertInto('seats').values(row).execute() };
}
