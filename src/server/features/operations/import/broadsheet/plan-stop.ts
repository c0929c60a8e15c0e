import type { Records } from '#server/features/operations/export/records.ts';
import { type Arrival, exists, isRepeated, type Plan } from './arrival.ts';

/** An address that is stopped here keeps its own reason. */
export async function planStop(
  stop: Records['stoppedAddresses'],
  arrival: Arrival,
): Promise<Plan | undefined> {
  const { id, email } = stop;
  const same = arrival.db
    .selectFrom('stoppedAddresses')
    .select('id')
    .where((eb) => eb.or({ id, email }));
  if (isRepeated(arrival, id, email) || (await exists(same))) return undefined;
  return { once: id, write: (tx) => tx.insertInto('stoppedAddresses').values(stop).execute() };
}
