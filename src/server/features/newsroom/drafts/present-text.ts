import type { DraftText } from '#contract/calls/drafts.ts';
import { withPresentNames } from '#server/features/newsroom/articles/named-people.ts';
import { withPresentPublisher } from '#server/features/newsroom/publishers/former-names.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { fromStored } from './stored-text.ts';

/** A stored text, with the names that its publisher and its bylines have now. */
export async function presentText(db: Database, stored: { json: string }): Promise<DraftText> {
  const text = await withPresentPublisher(db, fromStored(stored));
  return { ...text, bylines: await withPresentNames(db, text.bylines) };
}
