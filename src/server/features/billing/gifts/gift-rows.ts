import type { SelectQueryBuilder } from 'kysely';
import type { ArticleStatus } from '#contract/calls/articles.ts';
import type { GiftState } from '#contract/calls/gifts.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';

/** A gift with all that decides whether it still opens. */
export type GiftRow = Tables['gifts'] & {
  isSuspended: 0 | 1;
  withdrawnAt: string | null;
  status: ArticleStatus | null;
};

export function giftRows(db: Database): SelectQueryBuilder<Tables, 'gifts', GiftRow> {
  return db
    .selectFrom('gifts')
    .innerJoin('users', 'users.id', 'gifts.giverId')
    .leftJoin('passes', 'passes.id', 'gifts.passId')
    .leftJoin('articles', 'articles.id', 'gifts.articleId')
    .selectAll('gifts')
    .select(['users.isSuspended', 'passes.withdrawnAt', 'articles.status']);
}

/** Worked out at each opening, so a refund, a suspension or their undoing needs to know nothing of gifts. */
export function stateOf(gift: GiftRow, now: Date): GiftState {
  if (gift.status !== 'approved') return 'unpublished';
  if (gift.expiresAt <= now.toISOString()) return 'expired';
  return gift.isSuspended || gift.withdrawnAt ? 'withdrawn' : 'live';
}

export async function findLiveGift(
  db: Database,
  giverId: string,
  articleId: string,
  now: Date,
): Promise<GiftRow | undefined> {
  const given = await giftRows(db)
    .where('gifts.giverId', '=', giverId)
    .where('gifts.articleId', '=', articleId)
    .orderBy('gifts.createdAt', 'desc')
    .execute();
  return given.find((gift) => stateOf(gift, now) === 'live');
}
