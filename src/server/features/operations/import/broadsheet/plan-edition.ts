import { t } from '#contract/messages.ts';
import { findList } from '#server/features/audience/lists/read-lists.ts';
import { sanitiseDraft } from '#server/features/base/markup/html.ts';
import type { Records } from '#server/features/operations/export/records.ts';
import { BadItem } from '../run.ts';
import { type Arrival, exists, flag, isRepeated, optionalId, type Plan } from './arrival.ts';

/** An import mails nothing, since the site that it comes from may still be running. */
export async function planEdition(edition: Records['editions'], arrival: Arrival): Promise<Plan | undefined> {
  const { id, listId, day, status, storyId } = edition;
  const same = arrival.db
    .selectFrom('editions')
    .select('id')
    .where((eb) => (day ? eb('id', '=', id).or(eb.and({ listId, day })) : eb('id', '=', id)));
  if (isRepeated(arrival, id, `${listId} ${day ?? id}`) || (await exists(same))) return undefined;
  if (!arrival.lists.has(listId) && !(await findList(arrival.db, listId)))
    throw new BadItem(
      t('it needs {id} of {kind}.jsonl, which did not come in', { id: listId, kind: 'lists' }),
    );
  if (status === 'scheduled') arrival.warn(t('It was scheduled, and comes as a draft.'));
  if (status === 'sending') arrival.warn(t('It was going out, and comes as stopped.'));

  const here = (articleId: string): string => optionalId(arrival, 'articles', articleId) ?? articleId;
  const row = {
    ...edition,
    ...(status === 'scheduled' && ({ status: 'draft', sendAt: null } as const)),
    ...(status === 'sending' && ({ status: 'stopped' } as const)),
    body: sanitiseDraft(edition.body),
    articleIds: JSON.stringify(edition.articleIds.map(here)),
    storyId: storyId && here(storyId),
    createdBy: optionalId(arrival, 'users', edition.createdBy),
    wasForPayers: flag(edition.wasForPayers),
  };
  return {
    once: id,
    async write(tx) {
      await tx.insertInto('editions').values(row).execute();
      if (!row.storyId || row.sent === 0) return;
      await tx
        .insertInto('storyMailings')
        .values({ storyId: row.storyId, listId, part: row.part, editionId: id })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },
  };
}
