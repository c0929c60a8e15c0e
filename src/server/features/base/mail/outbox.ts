import type { Page } from '#contract/call.ts';
import type { KeptLetter } from '#contract/calls/mail.ts';
import type { Paging } from '#contract/fields.ts';
import { day, instantAfter } from '#server/platform/clock.ts';
import { mapPage, readPage } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Letter, Posting } from './letter.ts';
import { ownPath } from './render-letter.ts';

export async function keepInOutbox(
  db: Database,
  { id, queuedAt, letter, expiresAt }: Posting,
): Promise<void> {
  const kept = { letter: JSON.stringify(letter), expiresAt: expiresAt ?? instantAfter(queuedAt, 7 * day) };
  await db
    .insertInto('outbox')
    .values({ id, queuedAt, ...kept })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(kept))
    .execute();
}

export async function readOutbox(db: Database, paging: Paging, now: Date): Promise<Page<KeptLetter>> {
  const letters = db
    .selectFrom('outbox')
    .selectAll()
    .where('expiresAt', '>', now.toISOString())
    .orderBy('id', 'desc');
  return mapPage(await readPage(letters, paging), ({ id, queuedAt, letter }) => {
    const { button, ...rest } = JSON.parse(letter) as Letter;
    return { ...rest, _id: id, queuedAt, button: button && { ...button, path: ownPath(button.path) } };
  });
}

export async function tidyOutbox(db: Database, now: Date): Promise<void> {
  await db.deleteFrom('outbox').where('expiresAt', '<=', now.toISOString()).execute();
}
