import { blankText } from '#contract/calls/drafts.ts';
import { toStored } from '#server/features/newsroom/drafts/stored-text.ts';
import { shareDraft } from '#server/features/newsroom/sharing/share-draft.ts';
import { minute } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { newId } from '#server/platform/ids.ts';
import { demoAccounts } from '../accounts.ts';
import type { People } from './people.ts';

const text = {
  ...blankText,
  articleTitle: 'Rowing club looks for a winter home',
  standfirst: 'Work on the sea wall closes the slipway until spring.',
  publisherName: 'The Touchline',
  articleBody: [
    '<p>The rowing club must move its boats before work on the sea wall closes the slipway next month.</p>',
    '<p>Its committee has asked the harbour office for the old net loft, which has stood empty for two years. The juniors would train at the lido meanwhile.</p>',
    '<p>This is a sample draft. Still to come: the harbour office’s answer, and what the move will cost.</p>',
  ].join(''),
};

export async function fillSharedDraft(db: Database, people: People, now: Date): Promise<void> {
  const authorId = people.named(demoAccounts.reporter.name);
  const at = new Date(now.getTime() - 25 * minute);
  const id = newId();
  await db
    .insertInto('drafts')
    .values({
      id,
      authorId,
      version: 1,
      step: 0,
      savedAt: at.toISOString(),
      title: text.articleTitle,
      ...toStored(text),
    })
    .execute();
  await shareDraft(db, id, { actorId: authorId, at });
}
