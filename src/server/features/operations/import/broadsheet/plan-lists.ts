import { t } from '#contract/messages.ts';
import { columnsOf, freeSlug, storeList } from '#server/features/audience/lists/edit-lists.ts';
import { addMembers } from '#server/features/audience/lists/join.ts';
import { leaversAmong } from '#server/features/audience/lists/leavers.ts';
import { findList, isAsInstalled, readLists } from '#server/features/audience/lists/read-lists.ts';
import type { Records } from '#server/features/operations/export/records.ts';
import { BadItem } from '../run.ts';
import { type Arrival, exists, isRepeated, type Plan } from './arrival.ts';

/** A list that has been edited here stays as it is, and keeps the imports or its place under articles. */
export async function planList(
  { id, slug, createdAt, updatedAt, ...form }: Records['lists'],
  arrival: Arrival,
): Promise<Plan | undefined> {
  const lists = await readLists(arrival.db);
  const here = lists.find((list) => list.id === id);
  if (isRepeated(arrival, id) || (here && !isAsInstalled(here))) return undefined;
  arrival.lists.add(id);
  const edited = lists.filter((list) => !isAsInstalled(list));
  const columns = columnsOf({
    ...form,
    ...(here && { access: 'all', isRetired: false }),
    takesImports: form.takesImports && !form.isRetired && !edited.some((list) => list.takesImports),
    isUnderArticles: form.isUnderArticles && !edited.some((list) => list.isUnderArticles),
  });
  return {
    isUpdate: here !== undefined,
    async write(tx) {
      const now = await readLists(tx);
      const isNeeded = !now.some((list) => list.takesImports && list.id !== id);
      await storeList(tx, {
        ...{ id, createdAt, updatedAt, ...columns },
        slug: here?.slug ?? freeSlug(now, slug),
        frequency: here?.frequency ?? null,
        takesImports: isNeeded ? 1 : columns.takesImports,
      });
    },
  };
}

/** Somebody who is a subscriber here keeps their own choices. */
export async function planSubscriber(
  { email, frequency, confirmedAt, lists }: Records['subscribers'],
  arrival: Arrival,
): Promise<Plan | undefined> {
  const { db } = arrival;
  const same = db.selectFrom('subscribers').select('id').where('email', '=', email);
  if (isRepeated(arrival, email) || (await exists(same))) return undefined;
  const memberships =
    lists ?? (frequency ? [{ listId: frequency, confirmedAt, source: 'earlier' } as const] : []);
  if (memberships.length === 0) throw new BadItem(t('it names no list'));
  for (const { listId } of memberships) {
    if (!arrival.lists.has(listId) && !(await findList(db, listId)))
      throw new BadItem(
        t('it needs {id} of {kind}.jsonl, which did not come in', { id: listId, kind: 'lists' }),
      );
    if ((await leaversAmong(db, [email], listId)).size > 0)
      throw new BadItem(t('it was deleted here when the reader unsubscribed'));
  }
  return {
    once: email,
    async write(tx) {
      for (const { listId, ...consent } of memberships) await addMembers(tx, listId, [{ ...consent, email }]);
      await tx
        .updateTable('subscribers')
        .set({ createdAt: confirmedAt })
        .where('email', '=', email)
        .execute();
    },
  };
}

export async function planLeaver(leaver: Records['leavers'], arrival: Arrival): Promise<Plan | undefined> {
  const same = arrival.db
    .selectFrom('listLeavers')
    .select('listId')
    .where((eb) => eb.and(leaver));
  if (isRepeated(arrival, `${leaver.addressHash} ${leaver.listId}`) || (await exists(same))) return undefined;
  return {
    write: (tx) =>
      tx
        .insertInto('listLeavers')
        .values(leaver)
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
  };
}
