import { parsePictureAddress } from '#contract/picture-address.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { invalidField } from '#server/platform/http/problem.ts';

/** An address that looks like one of our uploads must be one. Other addresses are never fetched. */
export async function checkPicture(
  db: Database,
  field: string,
  address: string | null | undefined,
): Promise<void> {
  if (!address || !parsePictureAddress(address)) return;
  const upload = await db
    .selectFrom('pictures')
    .select('id')
    .where('address', '=', address)
    .executeTakeFirst();
  if (!upload) throw invalidField(field, 'This picture is not on the server. Please upload it again.');
}
