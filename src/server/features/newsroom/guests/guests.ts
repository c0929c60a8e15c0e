import type { Selectable, SelectQueryBuilder } from 'kysely';
import { guestPath } from '#contract/addresses.ts';
import type { Page } from '#contract/call.ts';
import type { Guest, GuestEdit } from '#contract/calls/guests.ts';
import type { Paging } from '#contract/fields.ts';
import { t } from '#contract/messages.ts';
import { giveSlug } from '#server/features/base/addresses/slugs.ts';
import { checkPicture } from '#server/features/base/pictures/check-picture.ts';
import type { Act } from '#server/platform/act.ts';
import { refuseStaleSave, versionOf } from '#server/platform/content-version.ts';
import { holdsWords, isUniqueViolation, mapPage, readPage } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { invalidField, notFound } from '#server/platform/http/problem.ts';
import { guestKey } from './guest-names.ts';

type GuestRow = Selectable<Tables['guests']> & { liveArticles: number | null };

export async function listGuests(db: Database, query: Paging & { search?: string }): Promise<Page<Guest>> {
  const { search = '' } = query;
  const guests = guestRows(db).$if(search !== '', (all) => all.where(holdsWords('foldedName', search)));
  return mapPage(await readPage(guests.orderBy('foldedName'), query), toGuest);
}

export async function readGuest(db: Database, id: string): Promise<Guest> {
  return toGuest(
    await guestRows(db)
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => notFound('guest')),
  );
}

/** Anybody can submit a name, so only a live story makes a guest public. */
export async function publicGuest(db: Database, id: string): Promise<Guest> {
  const guest = await readGuest(db, id);
  if (guest.liveArticles === 0) throw notFound('guest');
  return guest;
}

export function editGuest(db: Database, id: string, form: GuestEdit, act: Act): Promise<void> {
  const { photoURL: image, jobTitle, biography } = form;
  return inTransaction(db, async (tx) => {
    await checkPicture(tx, 'photoURL', image);
    // Writing the row locks it.
    const row = tx.updateTable('guests').where('id', '=', id);
    const earlier = await row
      .set({ id })
      .returningAll()
      .executeTakeFirstOrThrow(() => notFound('guest'));
    refuseStaleSave(form.seenVersion, toGuest({ ...earlier, liveArticles: 0 }).version);
    const { name = earlier.name } = form;
    const foldedName = guestKey(name) === guestKey(earlier.name) ? earlier.foldedName : guestKey(name);
    await row.set({ name, foldedName, image, jobTitle, biography }).execute().catch(refuseTakenName);
    if (earlier.slug !== null) await giveSlug(tx, 'guests', earlier, name);
    await record(tx, act, 'guest.edited', id);
  });
}

function guestRows(db: Database): SelectQueryBuilder<Tables, 'guests', GuestRow> {
  return db
    .selectFrom('guests')
    .selectAll()
    .select((eb) =>
      eb
        .selectFrom('articleBylines')
        .select(eb.fn.countAll<number>().as('total'))
        .whereRef('personId', '=', 'guests.id')
        .where('status', '=', 'approved')
        .as('liveArticles'),
    );
}

function refuseTakenName(error: unknown): never {
  throw isUniqueViolation(error) ? invalidField('name', t('Another guest has this name'), 409) : error;
}

function toGuest(row: GuestRow): Guest {
  const { id, name, image, jobTitle, biography, liveArticles } = row;
  return {
    _id: id,
    path: guestPath(row),
    name,
    photoURL: image,
    jobTitle,
    biography,
    liveArticles: liveArticles ?? 0,
    version: versionOf([name, image, jobTitle, biography]),
  };
}
