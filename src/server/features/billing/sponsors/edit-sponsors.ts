import type { SponsorForm } from '#contract/calls/sponsors.ts';
import { t } from '#contract/messages.ts';
import { checkPicture } from '#server/features/base/pictures/check-picture.ts';
import type { Act } from '#server/platform/act.ts';
import { refuseStaleSave } from '#server/platform/content-version.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { invalidField, notFound } from '#server/platform/http/problem.ts';
import { keepAnswer } from '#server/platform/idempotency.ts';
import { newId } from '#server/platform/ids.ts';
import { versionOfSponsor } from './read-sponsors.ts';

export function addSponsor(db: Database, form: SponsorForm, act: Act): Promise<{ insertedId: string }> {
  const id = newId();
  return inTransaction(db, async (tx) => {
    await tx
      .insertInto('sponsors')
      .values({ id, ...(await checkedColumns(tx, form)) })
      .execute();
    await record(tx, act, 'sponsor.added', id, { name: form.name });
    return keepAnswer(tx, act, 'POST /sponsors', { insertedId: id });
  });
}

export function editSponsor(
  db: Database,
  id: string,
  { seenVersion, ...form }: SponsorForm & { seenVersion?: string },
  act: Act,
): Promise<{ modifiedCount: number; version: string }> {
  return inTransaction(db, async (tx) => {
    // Writing the row locks it.
    const row = tx.updateTable('sponsors').where('id', '=', id);
    const earlier = await row
      .set({ id })
      .returningAll()
      .executeTakeFirstOrThrow(() => notFound('sponsor'));
    refuseStaleSave(seenVersion, versionOfSponsor(earlier));
    const columns = await checkedColumns(tx, form);
    const version = versionOfSponsor({ ...earlier, ...columns });
    if (version === versionOfSponsor(earlier)) return { modifiedCount: 0, version };
    await row.set(columns).execute();
    await record(tx, act, 'sponsor.edited', id, { name: form.name });
    return { modifiedCount: 1, version };
  });
}

export function deleteSponsor(db: Database, id: string, act: Act): Promise<void> {
  return inTransaction(db, async (tx) => {
    const { name } = await tx
      .deleteFrom('sponsors')
      .where('id', '=', id)
      .returning('name')
      .executeTakeFirstOrThrow(() => notFound('sponsor'));
    await record(tx, act, 'sponsor.deleted', id, { name });
  });
}

async function checkedColumns(
  tx: Database,
  form: SponsorForm,
): Promise<Omit<SponsorForm, 'places'> & { places: string }> {
  if (form.firstDay && form.lastDay && form.lastDay < form.firstDay)
    throw invalidField('lastDay', t('Last day must not be before the first day'));
  await checkPicture(tx, 'image', form.image);
  return { ...form, places: JSON.stringify(form.places) };
}
