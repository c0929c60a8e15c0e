import type { AccessLevel } from '#contract/choices.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { record } from '#server/platform/events.ts';
import type { ArticleState } from './article-state.ts';

type Marks = Pick<ArticleState, 'isPremium' | 'needsAccount'>;

const events = {
  public: 'article.madeFree',
  registered: 'article.madeRegistered',
  premium: 'article.madePremium',
} as const;

export function accessOf({ isPremium, needsAccount }: Marks): AccessLevel {
  if (isPremium) return 'premium';
  return needsAccount ? 'registered' : 'public';
}

export function marksOf(access: AccessLevel): Marks {
  return { isPremium: access === 'premium' ? 1 : 0, needsAccount: access === 'registered' ? 1 : 0 };
}

/** Call this inside the transaction that puts its text live, so that nobody reads it between. False if nothing changed. */
export async function setAccess(
  tx: Database,
  id: string,
  access: AccessLevel | undefined,
  act: Act,
): Promise<boolean> {
  if (!access) return false;
  const marks = marksOf(access);
  const { numUpdatedRows } = await tx
    .updateTable('articles')
    .set(marks)
    .where('id', '=', id)
    .where((eb) => eb('isPremium', '!=', marks.isPremium).or('needsAccount', '!=', marks.needsAccount))
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return false;
  await record(tx, act, events[access], id);
  return true;
}
